# What a player is told before an action that loses something.

unused-found = Ara podries fundar una ciutat.
unused-accept = Tens una oferta pendent. Si acabes, la rebutges.
unused-arts = Hi ha una ciutat que no ha fet l'acció.
unused-culture = Pots pagar un avanç al marcador de cultura.
unused-research = Tens prou comerç per a una tecnologia.
unused-move = No has mogut cap figura.
unused-explore = Hi ha una figura que encara pot explorar una lloseta.
button-done-anyway = Acaba igualment
