# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Criteri nostre (no oficial): { $text }
rulebook-example = Exemple: { $text }
rulebook-see-also = Mira també: { $text }
rulebook-nothing = Cap regla no hi encaixa. Prova amb altres paraules o amb un d'aquests temes: { $text }

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = tecnologia de nivell { $level }
rulebook-government = govern
rulebook-wonder = meravella { $era }; costa { $cost }{ $discount }; la seva casella dona { $culture } de cultura
rulebook-discount = , o { $cost } amb { $tech }
rulebook-card = pila { $level }, ×{ $copies }
rulebook-cost = costa { $cost }
rulebook-needs = ; requereix { $tech }
rulebook-supply = ; n'hi ha { $count } al mercat
rulebook-arm = costa { $cost }; { $cards } cartes
rulebook-resource = { $name }: es gasta en { $techs }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = Cada habilitat de recurs es fa servir un cop per torn, tinguis les fitxes que tinguis; les altres compten a part.
rulebook-reminder-no-action = Fer-la servir no gasta l'acció de cap ciutat.
rulebook-reminder-boost = La producció extra serveix per a una sola acció i se suma a altres augments i a accelerar.
rulebook-reminder-cap = La tecnologia dona com a molt una moneda per torn; si en perds una, la pots recuperar fins al màxim.
rulebook-reminder-highest = Les velocitats i els límits d'apilament de les tecnologies no se sumen: val el més alt.
rulebook-reminder-rank = El rang nou millora de franc les unitats que ja tens, encara que te n'hagis saltat algun.
rulebook-reminder-hand = Els augments de la mà de cultura se sumen.
rulebook-reminder-flip = Els teus edificis del tipus bàsic es converteixen de franc en el nou, i ja no pots construir el bàsic.
rulebook-reminder-upgrade = En aprendre la tecnologia de la millora, els que ja tens es giren de franc; des d'aleshores només construeixes la millora, i no et cal la tecnologia del bàsic.
rulebook-reminder-starred = Cada ciutat admet un sol edifici amb estrella en total.
rulebook-reminder-unstarred = Una ciutat en pot tenir més d'un.
rulebook-reminder-site = Va en una casella dels afores d'aquell terreny, en substitueix les icones i no dona res mentre hi hagi una figura enemiga.
rulebook-reminder-wonder = No et cal cap tecnologia per construir-la. Va a terra, als afores, i només hi cap una meravella per ciutat. L'habilitat no funciona mentre estigui bloquejada.
rulebook-reminder-obsolete = Si queda obsoleta, perd l'habilitat i conserva la cultura.
rulebook-reminder-adopt = Adopta el govern a l'Inici del Torn següent a desbloquejar-lo; més tard, passaràs per l'Anarquia.
