# The frames of rulebook entries. Their text is in data/rulebook.

rulebook-ruling = Our ruling (not official): { $text }
rulebook-example = Example: { $text }
rulebook-see-also = See also: { $text }
rulebook-nothing = No rule fits that. Try other words, or one of these topics: { $text }

## A component's line

rulebook-line = { $name } ({ $facts }). { $text }
rulebook-tech = level { $level } tech
rulebook-government = government
rulebook-wonder = { $era } wonder; costs { $cost }{ $discount }; its square shows { $culture } culture
rulebook-discount = , or { $cost } with { $tech }
rulebook-card = deck { $level }, ×{ $copies }
rulebook-cost = costs { $cost }
rulebook-needs = ; needs { $tech }
rulebook-supply = ; { $count } in the market
rulebook-arm = costs { $cost }; { $cards } cards
rulebook-resource = { $name } pays for { $techs }.

## Reminders. data/rulebook/reminders.toml lists the rules that each one settles.

rulebook-reminder-once = A resource ability works once a turn, however many tokens you hold; other abilities count separately.
rulebook-reminder-no-action = Using it is not a city action.
rulebook-reminder-boost = The extra production serves one action, and adds to other boosts and to rushing.
rulebook-reminder-cap = The tech earns one coin a turn at most; a lost token can be earned again, up to the cap.
rulebook-reminder-highest = Speeds and stacking limits from techs do not add up: the highest applies.
rulebook-reminder-rank = The new rank improves the units you already have, free, even if you skipped a rank.
rulebook-reminder-hand = Increases to the culture hand add up.
rulebook-reminder-flip = Your buildings of the basic kind turn into the new one, free, and you can no longer build the basic one.
rulebook-reminder-upgrade = Learning the upgrade's tech flips the ones you have, free; from then on you build only the upgrade, and need no tech for the basic form.
rulebook-reminder-starred = A city holds one starred building in all.
rulebook-reminder-unstarred = A city may have several.
rulebook-reminder-site = It goes on an outskirts square of that terrain, replaces the square's icons, and gives nothing while an enemy figure stands on it.
rulebook-reminder-wonder = You need no tech to build it. It goes on land in the outskirts, one wonder to a city. Its ability stops while it is blockaded.
rulebook-reminder-obsolete = Made obsolete, it loses the ability and keeps its culture.
rulebook-reminder-adopt = Adopt the government in the Start of Turn right after unlocking it; any later, you pass through Anarchy.
