# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Our ruling (not official): { $text }
rulebook-example = Example: { $text }
rulebook-see-also = See also: { $text }
rulebook-nothing = No rule fits that. Try other words, or one of these topics: { $text }
rulebook-only-with = This holds only in a game with { $name }.
rulebook-changed-by = This changes with { $name }.
rulebook-changed-by-each = This changes with each expansion.

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = level { $level } tech
rulebook-government = government
rulebook-policy = social policy; other side: { $policy }
rulebook-wonder = { $era } wonder; costs { $cost }{ $discount }; its square shows { $culture } culture
rulebook-discount = , or { $cost } with { $tech }
rulebook-card = level { $level }, ×{ $copies }
rulebook-cost = costs { $cost }
rulebook-needs = ; needs { $tech }
rulebook-supply = ; { $count } in the market
rulebook-arm = costs { $cost }; { $cards } cards
rulebook-resource = { $name } pays for { $techs }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = Each resource ability works once a turn, however many tokens you hold, but you can use several different ones.
rulebook-reminder-no-action = Using a tech's ability does not take a city's action.
rulebook-reminder-boost = A production boost serves only one action, and adds to other boosts and to rushing.
rulebook-reminder-cap = A tech that loses a coin token can earn it again, up to its maximum.
rulebook-reminder-highest = Speeds and stacking limits from techs do not add up: the highest applies.
rulebook-reminder-rank = A new rank improves the units that you already have, at once and free, even if you skipped a rank.
rulebook-reminder-hand = Increases to your culture hand limit add up.
rulebook-reminder-flip = Unlocking an upgraded building turns your basic ones into it, at once and free, and you can no longer build the basic one.
rulebook-reminder-upgrade = Learning an upgrade's tech improves your basic buildings free, and from then on you build only the upgrade, even without the basic one's tech.
rulebook-reminder-starred = A city can hold only one starred building in all.
rulebook-reminder-unstarred = A city can hold several copies of a building that has no star.
rulebook-reminder-site = A building goes in its city's outskirts, replaces the square's icons, and gives nothing while an enemy figure stands on it.
rulebook-reminder-wonder = A wonder needs no tech and goes on land in the outskirts, one to a city. A blockaded wonder's ability does not work.
rulebook-reminder-obsolete = An obsolete wonder loses its ability, but keeps the culture on its square.
rulebook-reminder-modern = No tech can make a modern wonder obsolete.
rulebook-reminder-adopt = You can adopt a government without Anarchy only in the Start of Turn right after unlocking it.
