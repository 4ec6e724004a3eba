# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Criterio nuestro (no oficial): { $text }
rulebook-example = Ejemplo: { $text }
rulebook-see-also = Mira también: { $text }
rulebook-nothing = Ninguna regla encaja. Prueba con otras palabras o con uno de estos temas: { $text }

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = tecnología de nivel { $level }
rulebook-government = gobierno
rulebook-wonder = maravilla { $era }; cuesta { $cost }{ $discount }; su casilla da { $culture } de cultura
rulebook-discount = , o { $cost } con { $tech }
rulebook-card = mazo { $level }, ×{ $copies }
rulebook-cost = cuesta { $cost }
rulebook-needs = ; requiere { $tech }
rulebook-supply = ; hay { $count } en el mercado
rulebook-arm = cuesta { $cost }; { $cards } cartas
rulebook-resource = { $name }: se gasta en { $techs }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = Cada habilidad de recurso se usa una vez por turno, tengas las fichas que tengas; las demás cuentan aparte.
rulebook-reminder-no-action = Usarla no gasta la acción de ninguna ciudad.
rulebook-reminder-boost = La producción extra sirve para una sola acción y se suma a otros aumentos y a acelerar.
rulebook-reminder-cap = La tecnología da como mucho una moneda por turno; si pierdes una, puedes reponerla hasta el máximo.
rulebook-reminder-highest = Las velocidades y los límites de apilamiento de las tecnologías no se suman: vale el mayor.
rulebook-reminder-rank = El nuevo rango mejora gratis las unidades que ya tienes, aunque te hayas saltado alguno.
rulebook-reminder-hand = Los aumentos de la mano de cultura se suman.
rulebook-reminder-flip = Tus edificios del tipo básico se convierten gratis en el nuevo, y ya no puedes construir el básico.
rulebook-reminder-upgrade = Al aprender la tecnología de la mejora, los que ya tienes se voltean gratis; desde entonces solo construyes la mejora, sin necesitar la tecnología del básico.
rulebook-reminder-starred = Cada ciudad admite un solo edificio con estrella en total.
rulebook-reminder-unstarred = Una ciudad puede tener varios.
rulebook-reminder-site = Va en una casilla de las afueras de ese terreno, sustituye sus iconos y no da nada mientras tenga encima una figura enemiga.
rulebook-reminder-wonder = No necesitas ninguna tecnología para construirla. Va en tierra, en las afueras, y solo cabe una maravilla por ciudad. Su habilidad no funciona mientras esté bloqueada.
rulebook-reminder-obsolete = Si queda obsoleta, pierde la habilidad y conserva la cultura.
rulebook-reminder-adopt = Adopta el gobierno en el Inicio del Turno siguiente a desbloquearlo; más tarde, pasarás por la Anarquía.
