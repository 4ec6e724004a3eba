# What a player is told before an action that loses something.

unused-found = You could found a city now.
unused-accept = An offer is waiting for you. Finishing declines it.
unused-arts = A city has not taken its action.
unused-culture = You can afford a step on the culture track.
unused-research = You can afford a tech.
unused-move = You have not moved any figure.
unused-explore = A figure can still explore a tile.
button-done-anyway = Finish anyway
