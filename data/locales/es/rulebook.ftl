# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Nuestro criterio (no oficial): { $text }
rulebook-example = Ejemplo: { $text }
rulebook-see-also = Consulta también: { $text }
rulebook-nothing = No he encontrado ninguna regla sobre eso. Prueba con otras palabras o con uno de estos temas: { $text }
rulebook-only-with = Esto solo vale en partidas con { $name }.
rulebook-changed-by = Esto cambia con { $name }.
rulebook-changed-by-each = Esto cambia con cada expansión.

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = tecnología de nivel { $level }
rulebook-government = gobierno
rulebook-policy = política social; otra cara: { $policy }
rulebook-wonder = maravilla { $era }; cuesta { $cost }{ $discount }; su casilla da { $culture } de cultura
rulebook-discount = , o { $cost } con { $tech }
rulebook-card =
    nivel { $level }; { $copies ->
        [one] 1 copia
       *[other] { $copies } copias
    }
rulebook-cost = cuesta { $cost }
rulebook-needs = ; requiere { $tech }
rulebook-supply = ; hay { $count } en el mercado
rulebook-arm = cuesta { $cost }; { $cards } cartas
rulebook-resource = { THE($name) } sirve para pagar habilidades de { $techs }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = Cada habilidad de recurso se usa una vez por turno, tengas las fichas que tengas, pero puedes usar varias distintas.
rulebook-reminder-no-action = Usar la habilidad de una tecnología no gasta la acción de ninguna ciudad.
rulebook-reminder-boost = Un aumento de producción solo sirve para una acción, y se suma a otros aumentos y a lo que aceleres.
rulebook-reminder-cap = Una tecnología que pierde una moneda puede volver a ganarla, hasta su máximo.
rulebook-reminder-highest = Las velocidades y los límites de apilamiento de las tecnologías no se suman: vale el mayor.
rulebook-reminder-rank = Un rango nuevo mejora gratis y en el acto las unidades que ya tienes, aunque te hayas saltado alguno.
rulebook-reminder-hand = Los aumentos del límite de acontecimientos culturales se suman.
rulebook-reminder-flip = Al desbloquear un edificio mejorado, los básicos que tengas se mejoran gratis y en el acto, y ya no puedes construir el básico.
rulebook-reminder-upgrade = La tecnología de una mejora transforma gratis tus edificios básicos, y desde entonces solo construyes el mejorado, aunque no conozcas la del básico.
rulebook-reminder-starred = Cada ciudad admite un solo edificio con estrella en total.
rulebook-reminder-unstarred = Una ciudad puede tener repetido un edificio sin estrella.
rulebook-reminder-site = Un edificio va en las afueras de su ciudad, sustituye los iconos de la casilla y no da nada mientras tenga encima una figura enemiga.
rulebook-reminder-wonder = Una maravilla no exige tecnología y va en tierra, en las afueras, a razón de una por ciudad. La habilidad de una maravilla bloqueada no funciona.
rulebook-reminder-obsolete = Una maravilla obsoleta pierde su habilidad, pero conserva la cultura de su casilla.
rulebook-reminder-modern = Ninguna tecnología deja obsoleta una maravilla moderna.
rulebook-reminder-adopt = Solo evitas la Anarquía si adoptas el gobierno en el primer Inicio del turno después de desbloquearlo.
