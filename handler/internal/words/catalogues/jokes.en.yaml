# Plain text: three jokes for each fate of each painting, of at most 70 characters, about what is in our drawing.
# A group hears them in this order, so the best comes first. None guesses a player's gender.
joke:
  black-square:
    sold:
      "1": The buyer was told that all squares purr like that.
      "2": A century of theory, and it only wanted feeding.
      "3": Sold to a good home. Abstract, but house-trained.
    ruined:
      "1": We had to copy a square. One square.
      "2": The cat looked us in the eye and pushed the paint off the table.
      "3": Well, back to square one.
  pearl-earring:
    sold:
      "1": The buyer has come down with Saturday night Vermeer.
      "2": Going Dutch, going Dutch, gone!
      "3": The expert had doubts, but nobody heard them over the music.
    ruined:
      "1": Panic at the disco ball.
      "2": Then the club lights came on, and we all saw it.
      "3": Three smears, and no longer stayin’ alive.
  ermine:
    sold:
      "1": Provenance is sound, apart from a few missing links.
      "2": It is as much Leonardo as those sausages are meat.
      "3": The expert smelt a rat, but it was only the ermine.
    ruined:
      "1": The ermine had prepared for the wurst.
      "2": It is a stoatal loss.
      "3": We are calling it “Lady with a Dalmatian” now.
  unknown-woman:
    sold:
      "1": Persons unknown sold her to persons unknown. Police are baffled.
      "2": The receipt is signed by a gentleman with a very odd moustache.
      "3": No questions asked, on a strictly need-to-nose basis.
    ruined:
      "1": The artists would also like to remain unknown.
      "2": She would rather not be seen here, so pass the false nose.
      "3": She moustache us to leave.
  pushkin:
    sold:
      "1": Russia’s greatest poet has finally gone platinum.
      "2": For better or for verse, it is sold.
      "3": Onegin, off again, and at last the buyer paid.
    ruined:
      "1": His headphones cancel noise, but not paint.
      "2": It has gone from bad to verse.
      "3": He demands satisfaction. Brushes at dawn.
  great-wave:
    sold:
      "1": The wrestler made a splash, and we made a tidy sumo.
      "2": We sold it by weight, and the wrestler helped.
      "3": At last, a liquid asset.
    ruined:
      "1": Wipeout, in the heavyweight division.
      "2": The sign clearly said no bombing.
      "3": An old, still canvas. A wrestler jumps in the paint. Splash!
  scream:
    sold:
      "1": I scream, you scream, the buyer pays for the ice cream.
      "2": The buyer will make that very face at the valuation.
      "3": How Munch? That Munch.
    ruined:
      "1": And he thought the ice cream was the low point of his day.
      "2": Well, now he has something to scream about.
      "3": The third smear was a bit Munch.
  rooks:
    sold:
      "1": They had nothing to declare but a tan and a forgery.
      "2": Sold to a rookie.
      "3": Something for the nest egg.
    ruined:
      "1": Two weeks away, and look at the state of the place.
      "2": Those are not smears. The rooks flew over.
      "3": "Probable caws: three smears."
  knight:
    sold:
      "1": You have reached your destination, and it pays cash.
      "2": Left, prison. Right, ruin. We went straight to the bank.
      "3": Not bad for one knight’s work.
    ruined:
      "1": When possible, turn the horse around.
      "2": Recalculating. Recalculating. Giving up.
      "3": Let us call it a knight.
  adam:
    sold:
      "1": The buyer got a shock, and that was before the bill.
      "2": One man, barely used, all ribs included.
      "3": The price went through the ceiling, and so did the painting.
    ruined:
      "1": Let there be light, He said, and blew the fuse.
      "2": Never pull a stranger’s finger.
      "3": Never mind. We will take more care over Eve.
  red-horse:
    sold:
      "1": You can lead a horse to water, and then charge for the bath.
      "2": The horse is laundered. Now for the money.
      "3": At last, a stable income.
    ruined:
      "1": The shower cap was never going to be enough.
      "2": This is why you wash reds separately.
      "3": Now it is a horse of a different colour. Three, in fact.
  peaches:
    sold:
      "1": Sold just before it became “Girl with Stones”.
      "2": The expert left no stone unturned, and there were plenty.
      "3": A plum deal, closed with three peaches to spare.
    ruined:
      "1": Well, this is the pits.
      "2": Whoever did this should be impeached.
      "3": All those peaches, and it still went pear-shaped.
  alyonushka:
    sold:
      "1": The buyer was charged, which is more than her phone was.
      "2": The buyer asked if it was real. We kid you not, we said.
      "3": Enough for a new cable, or as the goat calls it, lunch.
    ruined:
      "1": No battery, no painting, and the goat regrets nothing.
      "2": Luckily, we had already painted a scapegoat.
      "3": Have we tried turning it off and on again?
  gothic:
    sold:
      "1": The buyer forked out, and the farmer very nearly smiled.
      "2": The farmer is overjoyed. This is him overjoyed.
      "3": Nobody haggles with a man holding a pitchfork.
    ruined:
      "1": This one is pasta saving.
      "2": The farmer is not angry. The farmer is memorising faces.
      "3": Stick a fork in it. It is done.
  ninth-wave:
    sold:
      "1": The buyer did not even blink at the size of the bill.
      "2": It looks like an Aivazovsky and it quacks like an Aivazovsky.
      "3": That should keep us afloat.
    ruined:
      "1": Someone shouted “Duck!”, and nobody did.
      "2": They survived eight waves, and then they met us.
      "3": The police suspect fowl play.
  sunflowers:
    sold:
      "1": At last, some seed money.
      "2": Oil on canvas. Sunflower oil.
      "3": Van Goghing, van Goghing, gone!
    ruined:
      "1": It has gone to seed, and one of them is eating the evidence.
      "2": Everyone stay calm and leave your ears alone.
      "3": Easy come, easy Gogh.
  napoleon:
    sold:
      "1": The buyer must be off his rocker, unlike Napoleon.
      "2": "A short negotiation. Sorry: of average height for its day."
      "3": The Alps are taken, and the horse is due back in the nursery.
    ruined:
      "1": All that rocking, and he only got as far as Waterloo.
      "2": Napoleon Blownapart.
      "3": Not tonight, Josephine. Not ever.
  mona:
    sold:
      "1": Five centuries of poker face have finally paid off.
      "2": We told the buyer that the copy is the one in the Louvre.
      "3": Eyebrows to follow by post.
    ruined:
      "1": Pocket aces, beaten by three of a kind.
      "2": So that is why the Louvre keeps her behind glass.
      "3": The smile is now less mysterious and more strained.
  starry-night:
    sold:
      "1": The price was astronomical, and the cow is over the moon.
      "2": One night, five stars, free transfer for the cow.
      "3": The steaks have never been higher.
    ruined:
      "1": The aliens saved the only thing worth taking.
      "2": They came for intelligent life, saw our work, and took the cow.
      "3": An udder disaster, visible from space.
  vertumnus:
    sold:
      "1": Valued at twenty-four carrots, less the one the rabbit got.
      "2": A fake, but a certified organic one.
      "3": At last, a decent celery.
    ruined:
      "1": His Imperial Majesty is now the soup of the day.
      "2": Lettuce never speak of this again.
      "3": The rabbit has offered to dispose of the evidence.
  pine-forest:
    sold:
      "1": Not bad for a bear market, and before coffee too.
      "2": It bearly resembles the original, but they paid.
      "3": Not too dear, not too cheap. A blonde girl bought it.
    ruined:
      "1": Mother Bear is going back to bed until April.
      "2": Who has been painting in my forest?
      "3": So that is what bears do in the woods.
  venus:
    sold:
      "1": The buyer shelled out, blow-dry included.
      "2": Born this morning, and already sold as an antique.
      "3": Costs extra, since this Venus comes with arms.
    ruined:
      "1": Even a goddess can have a bad hair day.
      "2": We shall say that they are birthmarks.
      "3": She took one look and asked to be put back in the sea.
  barge-haulers:
    sold:
      "1": They pulled it off, flamingo and all.
      "2": Our biggest haul yet.
      "3": Free delivery. Allow six to eight years.
    ruined:
      "1": All that hauling, and the only thing afloat is the flamingo.
      "2": Nobody would touch it with a bargepole.
      "3": We are Repin what we sowed.
  bogatyrs:
    sold:
      "1": Three heroes for the price of one horsepower.
      "2": We saved on two horses, and the buyer never counted.
      "3": The first ride-sharing scheme has found an investor.
    ruined:
      "1": That was the last straw, and the horse had been saving it.
      "2": One smear each, so that there is no fighting.
      "3": Three men on one horse, and still not the worst idea here.
  merchants-wife:
    sold:
      "1": The fat cat on the right takes ten per cent.
      "2": The price was steep, and so was the tea.
      "3": We never reveal our saucers.
    ruined:
      "1": There is no use crying over spilt tea, says the cat.
      "2": She is so upset that she may need a second watermelon.
      "3": It is all samovar now.
