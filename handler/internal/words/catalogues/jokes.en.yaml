# Plain text: a sentence of at most 70 characters for each fate of each painting, about what is in our drawing.
joke:
  black-square:
    sold: The buyer was told that all squares purr like that.
    ruined: Nine lives, and it has just lost one on the attendant’s watch.
  pearl-earring:
    sold: The buyer has come down with Saturday night Vermeer.
    ruined: Panic at the disco ball.
  ermine:
    sold: Provenance is sound, apart from a few missing links of sausage.
    ruined: The ermine had prepared for the wurst.
  unknown-woman:
    sold: The receipt is signed by a gentleman with a very odd moustache.
    ruined: She would rather not be seen here, so pass the false nose.
  pushkin:
    sold: Russia’s greatest poet has finally gone platinum.
    ruined: His headphones cancel noise, but not paint.
  great-wave:
    sold: The wrestler made a splash, and we made a tidy sumo.
    ruined: Wipeout, in the heavyweight division.
  scream:
    sold: I scream, you scream, the buyer pays for the ice cream.
    ruined: And he thought the ice cream was the low point of his day.
  rooks:
    sold: They had nothing to declare but a tan and a forgery.
    ruined: Two weeks away, and look at the state of the place.
  knight:
    sold: You have reached your destination, and it pays cash.
    ruined: When possible, turn the horse around.
  adam:
    sold: The buyer got a shock, and that was before the bill.
    ruined: Let there be light, He said, and blew the fuse.
  red-horse:
    sold: You can lead a horse to water, and then charge for the bath.
    ruined: The shower cap was never going to be enough.
  peaches:
    sold: A plum deal, closed with three peaches to spare.
    ruined: Well, this is the pits.
  alyonushka:
    sold: The buyer was charged, which is more than her phone was.
    ruined: No battery, no painting, and the goat regrets nothing.
  gothic:
    sold: The buyer forked out, and the farmer very nearly smiled.
    ruined: This one is pasta saving.
  ninth-wave:
    sold: The buyer did not even blink at the size of the bill.
    ruined: Someone shouted “Duck!”, and nobody did.
  sunflowers:
    sold: At last, some seed money.
    ruined: It has gone to seed, and one of them is eating the evidence.
  napoleon:
    sold: The buyer must be off his rocker, unlike Napoleon.
    ruined: All that rocking, and he only got as far as Waterloo.
  mona:
    sold: Five centuries of poker face have finally paid off.
    ruined: Pocket aces, beaten by three of a kind.
  starry-night:
    sold: The price was astronomical, and the cow is over the moon.
    ruined: The aliens saved the only thing worth taking.
  vertumnus:
    sold: Valued at twenty-four carrots, less the one the rabbit got.
    ruined: His Imperial Majesty is now the soup of the day.
  pine-forest:
    sold: Not bad for a bear market, and before coffee too.
    ruined: Mother Bear is going back to bed until April.
  venus:
    sold: The buyer shelled out, blow-dry included.
    ruined: Even a goddess can have a bad hair day.
  barge-haulers:
    sold: They pulled it off, flamingo and all.
    ruined: All that hauling, and the only thing afloat is the flamingo.
  bogatyrs:
    sold: Three heroes for the price of one horsepower.
    ruined: That was the last straw, and the horse had been saving it.
  merchants-wife:
    sold: The fat cat on the right takes ten per cent.
    ruined: There is no use crying over spilt tea, says the cat.
