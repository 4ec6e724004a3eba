# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Criteri nostre (no oficial): { $text }
rulebook-example = Exemple: { $text }
rulebook-see-also = Consulta també: { $text }
rulebook-nothing = No he trobat cap regla sobre això. Prova amb altres paraules o amb un d'aquests temes: { $text }
rulebook-only-with = Això només val en partides amb { $name }.
rulebook-changed-by = Això canvia amb { $name }.
rulebook-changed-by-each = Això canvia amb cada expansió.

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = tecnologia de nivell { $level }
rulebook-government = govern
rulebook-policy = política social; altra cara: { $policy }
rulebook-wonder = meravella { $era }; costa { $cost }{ $discount }; la seva casella dona { $culture } de cultura
rulebook-discount = , o { $cost } amb { THE($tech) }
rulebook-card =
    nivell { $level }; { $copies ->
        [one] 1 carta
       *[other] { $copies } cartes
    }
rulebook-cost = costa { $cost }
rulebook-needs = ; requereix { THE($tech) }
rulebook-supply = ; n'hi ha { $count } al mercat
rulebook-arm = costa { $cost }; { $cards } cartes
rulebook-resource = { THE($name) } serveix per pagar habilitats de { THE($techs) }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = Cada habilitat de recurs val un cop per torn, tinguis les fitxes que tinguis, però en pots fer servir diverses.
rulebook-reminder-no-action = Fer servir l'habilitat d'una tecnologia no gasta l'acció de cap ciutat.
rulebook-reminder-boost = Un augment de producció només serveix per a una acció, i se suma a altres augments i al que acceleris.
rulebook-reminder-cap = La tecnologia que perd una moneda la pot tornar a guanyar, fins al seu màxim.
rulebook-reminder-highest = Les velocitats i els límits d'apilament de les tecnologies no se sumen: val el més alt.
rulebook-reminder-rank = Un rang nou millora de franc i a l'acte les unitats que ja tens, encara que te n'hagis saltat algun.
rulebook-reminder-hand = Els augments del límit de cartes de cultura se sumen.
rulebook-reminder-flip = Quan desbloqueges un edifici millorat, els bàsics que tinguis es milloren de franc i a l'acte, i ja no pots construir el bàsic.
rulebook-reminder-upgrade = La tecnologia d'una millora transforma de franc els edificis bàsics, i des d'aleshores només construeixes el millorat, encara que no coneguis la del bàsic.
rulebook-reminder-starred = Cada ciutat admet un sol edifici amb estrella en total.
rulebook-reminder-unstarred = Una ciutat pot repetir un edifici sense estrella.
rulebook-reminder-site = Un edifici va als afores de la ciutat, substitueix les icones de la casella i no dona res mentre tingui una figura enemiga a sobre.
rulebook-reminder-wonder = Una meravella no requereix cap tecnologia i va als afores, en terra ferma; només n'hi cap una per ciutat. Si està bloquejada, l'habilitat no funciona.
rulebook-reminder-obsolete = Una meravella obsoleta perd l'habilitat, però conserva la cultura de la casella.
rulebook-reminder-modern = Cap tecnologia no deixa obsoleta una meravella moderna.
rulebook-reminder-adopt = Només evites l'Anarquia si adoptes el govern al primer Inici del torn després de desbloquejar-lo.
