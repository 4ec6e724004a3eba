# /help.

help-start-title = Starting a game
help-start =
    I am the game master for *Civilization: The Board Game*. I know the rules, so you need not: I offer only legal moves, and say why when I refuse one.
    1. `/game new` opens a lobby in this channel. Friends press **Join**, or you add computer players.
    2. Press **Start**.
    3. When it is your turn I ping you. Press **Play**: a private console shows what you can do.
    First you place your capital, an army and a scout. Then round 1 begins.
help-round-title = A round
help-round =
    Everyone finishes a phase before the next begins.
    1. **Start of Turn**: found cities, change government.
    2. **Trade**: your cities' trade is added to your dial; you may make deals.
    3. **City Management**: each city takes one action.
    4. **Movement**: move, explore and fight.
    5. **Research**: spend your trade on one tech.
    I skip a phase for you when you have nothing to do in it, so your first real turn is usually City Management.
help-cities-title = Cities
help-cities =
    A city works the eight squares around it. Each turn it does one of these:
    - **Build** one figure, unit, building or wonder with its production. Leftover production is lost; 3 trade can rush 1 more.
    - **Arts**: gain culture, which buys steps on the culture track, and so cards and great people.
    - **Harvest** a resource, which pays for the abilities of techs.
    Found a second city early: walk your scout to land at least 3 squares from any other city, with all eight neighbours revealed and no hut, village or enemy beside it. Found it in your next Start of Turn.
help-moving-title = Moving and fighting
help-moving =
    Figures move 2 squares at first, never diagonally, and not onto water. Next to a face-down tile, 1 point explores it.
    An army that enters a **hut** takes a resource. One that enters a **village** must beat barbarians for a better one. Scouts can enter neither.
    Armies are only markers: battles are fought with your **unit cards**, 3 drawn at random, and 2 more for each extra army. I show the odds before you attack.
help-winning-title = Winning
help-winning =
    The first to do any of these wins at once:
    - **Culture**: reach the end of the culture track.
    - **Technology**: research Space Flight, at the top of a pyramid of 15 techs.
    - **Economic**: have 15 coins.
    - **Military**: conquer another player's capital.
    The standings under each board show how near everyone is.
help-waiting-title = Playing over days
help-waiting =
    - A round is two visits: one for your cities, one for moves and research. Everyone decides at once, and the orders are played in turn order. The console leads on until it says that is all; the blue button is always a sound answer.
    - In a battle, seal a plan and it fights for you, or play by hand.
    - **Plan ahead** in `/turn` goes further. `/orders` lists your orders and sets standing ones, such as “defend for me”.
    - `/undo` takes back your own action, until something hidden is seen or another player acts.
    - Miss a deadline and a cautious computer plays that phase for you. `/game holiday` and `/game pause` are there for longer breaks.
    - `/reminders` sets your quiet hours; `/games` lists your games.
help-commands-title = Commands
help-commands =
    One game lives in each channel or thread. Only its players can act in it, each for their own seat, and anyone can watch.
    - **Play**: `/turn` does everything. Or type `/city`, `/scout`, `/government`, `/trade`, `/culture`, `/move`, `/explore`, `/battle`, `/research`, `/card`, `/ability`, `/choose` and `/done`.
    - **Look**: `/board`, `/hand`, `/sheet`, `/market`, `/techs`, `/legend`, `/log`, `/odds`.
    - **Ask**: `/rules` for any rule, `/explain` for the numbers of this game.
    - **Run the table**: `/game`, `/orders`, `/undo`, `/language`.
    - **Around the game**: `/games` finds one, `/notes` keeps your plans, `/replay` goes back over one, and `/stats` has the results.
    Squares are a column and a row: C7. A button works once; if it is out of date I show you the present instead.
