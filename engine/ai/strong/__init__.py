"""The player worth playing. It puts a price on everything, by the victory it is nearest to, and takes the best buy."""
