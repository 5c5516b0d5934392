# Plain text: three jokes for each fate of each painting, of at most 70 characters, about what is in our drawing.
# A group hears them in this order, so the best comes first. None guesses a player's gender.
joke:
  black-square:
    sold:
      "1": Sold to a good home. Abstract, but house-trained.
      "2": A century of theory, and it only wanted feeding.
      "3": The buyer was told that all squares purr like that.
    ruined:
      "1": We had to copy a square. One square.
      "2": The cat looked us in the eye and pushed the paint off the table.
      "3": Well, back to square one.
  pearl-earring:
    sold:
      "1": A Dutch Master, now available for weddings and parties.
      "2": The buyer asked if the pearl was real. We turned the music up.
      "3": It got past the bouncer, so it must be real.
    ruined:
      "1": Then the club lights came on, and we all saw it.
      "2": We blame it on the boogie. The buyer blames it on us.
      "3": Panic at the disco ball.
  ermine:
    sold:
      "1": Provenance is sound, apart from a few missing links.
      "2": The expert smelt a rat, but it was only the ermine.
      "3": It is as much Leonardo as those sausages are meat.
    ruined:
      "1": It is a stoatal loss.
      "2": We are calling it “Lady with a Dalmatian” now.
      "3": The ermine had prepared for the wurst.
  unknown-woman:
    sold:
      "1": Persons unknown sold her to persons unknown. Police are baffled.
      "2": The buyer came in the same disguise.
      "3": An unknown woman, for a known sum.
    ruined:
      "1": The artists would also like to remain unknown.
      "2": For once, the false nose would be an improvement.
      "3": Driver, anywhere but here.
  pushkin:
    sold:
      "1": Onegin, off again, and at last the buyer paid.
      "2": Rhyme does pay.
      "3": Russia’s greatest poet has finally gone platinum.
    ruined:
      "1": He demands satisfaction. Brushes at dawn.
      "2": It has gone from bad to verse.
      "3": When Pushkin came to shovekin, it fell apart.
  great-wave:
    sold:
      "1": At last, a liquid asset.
      "2": The wrestler made a splash, and we made a tidy sumo.
      "3": We sold it by weight, and the wrestler helped.
    ruined:
      "1": Hoku-sigh.
      "2": We are going to need a bigger boat.
      "3": There are thirty-five other views of Mount Fuji. Try those.
  scream:
    sold:
      "1": The buyer will make that very face at the valuation.
      "2": We kept the sale as quiet as we could.
      "3": How Munch? That Munch.
    ruined:
      "1": And he thought the ice cream was the low point of his day.
      "2": The third smear was a bit Munch.
      "3": Our thoughts exactly.
  rooks:
    sold:
      "1": They had nothing to declare but a tan and a forgery.
      "2": The flight was free. We made our money on the baggage fees.
      "3": Sold to a rookie.
    ruined:
      "1": Those are not smears. The rooks flew over.
      "2": The rooks have returned, and so has the painting.
      "3": Two weeks away, and look at the state of the place.
  knight:
    sold:
      "1": In two hundred yards, take the money.
      "2": Not bad for one knight’s work.
      "3": You have reached your destination, and it pays cash.
    ruined:
      "1": Recalculating. Recalculating. Giving up.
      "2": The stone did say “Wet paint”.
      "3": Let us call it a knight.
  adam:
    sold:
      "1": One man, barely used, all ribs included.
      "2": An original, apart from the sin.
      "3": The buyer saw that it was good. He had left his glasses at home.
    ruined:
      "1": Let there be light, He said, and blew the fuse.
      "2": Never mind. We will take more care over Eve.
      "3": Never pull a stranger’s finger.
  red-horse:
    sold:
      "1": The horse is laundered. Now for the money.
      "2": At last, a stable income.
      "3": You can lead a horse to water, and then charge for the bath.
    ruined:
      "1": This is why you wash reds separately.
      "2": And we had only just washed him.
      "3": The shower cap was never going to be enough.
  peaches:
    sold:
      "1": The model ate her fee.
      "2": The expert left no stone unturned, and there were plenty.
      "3": Sold just before it became “Girl with Stones”.
    ruined:
      "1": All those peaches, and it still went pear-shaped.
      "2": Whoever did this should be impeached.
      "3": Well, this is the pits.
  alyonushka:
    sold:
      "1": The buyer was charged, which is more than her phone was.
      "2": Enough for a new cable, or as the goat calls it, lunch.
      "3": She will cheer up when she gets the text.
    ruined:
      "1": Luckily, we had already painted a scapegoat.
      "2": No battery, no painting, and the goat regrets nothing.
      "3": Have we tried turning it off and on again?
  gothic:
    sold:
      "1": The farmer is overjoyed. This is him overjoyed.
      "2": Nobody haggles with a man holding a pitchfork.
      "3": It made a pretty penne.
    ruined:
      "1": The farmer is not angry. The farmer is memorising faces.
      "2": Stick a fork in it. It is done.
      "3": They always looked as if they knew.
  ninth-wave:
    sold:
      "1": It looks like an Aivazovsky and it quacks like an Aivazovsky.
      "2": The buyer did not even blink at the size of the bill.
      "3": The expert was a quack.
    ruined:
      "1": Someone shouted “Duck!”, and nobody did.
      "2": They survived eight waves, and then they met us.
      "3": The police suspect fowl play.
  sunflowers:
    sold:
      "1": Oil on canvas. Sunflower oil.
      "2": At last, some seed money.
      "3": Van Goghing, van Goghing, gone!
    ruined:
      "1": Everyone stay calm and leave your ears alone.
      "2": Easy come, easy Gogh.
      "3": It has gone to seed, and one of them is eating the evidence.
  napoleon:
    sold:
      "1": "A short negotiation. Sorry: of average height for its day."
      "2": The buyer must be off his rocker, unlike Napoleon.
      "3": The Alps are taken, and the horse is due back in the nursery.
    ruined:
      "1": We are sending it to a small island.
      "2": All that rocking, and he only got as far as Waterloo.
      "3": Napoleon Blownapart.
  mona:
    sold:
      "1": We told the buyer that the copy is the one in the Louvre.
      "2": The Da Vinci code turned out to be the buyer’s PIN.
      "3": Five centuries of poker face have finally paid off.
    ruined:
      "1": Somewhere in the Louvre, the real one is smirking.
      "2": Pocket aces, beaten by three of a kind.
      "3": She folds.
  starry-night:
    sold:
      "1": The price was astronomical, and the cow is over the moon.
      "2": One night, five stars, free transfer for the cow.
      "3": The buyer is not from round here.
    ruined:
      "1": They came for intelligent life, saw our work, and took the cow.
      "2": One star, would not stay again.
      "3": Officially, it was a weather balloon.
  vertumnus:
    sold:
      "1": A fake, but a certified organic one.
      "2": Valued at twenty-four carrots, less the one the rabbit got.
      "3": A turnip for the books.
    ruined:
      "1": The portrait is off, but may we recommend the soup?
      "2": May he rest in peas.
      "3": The rabbit has offered to dispose of the evidence.
  pine-forest:
    sold:
      "1": The buyer could not see the fraud for the trees.
      "2": Not bad for a bear market, and before coffee too.
      "3": Not too dear, not too cheap. A blonde girl bought it.
    ruined:
      "1": So that is what bears do in the woods.
      "2": She did say not before coffee.
      "3": Who has been painting in my forest?
  venus:
    sold:
      "1": Costs extra, since this Venus comes with arms.
      "2": Born this morning, and already sold as an antique.
      "3": The buyer came in for a basin.
    ruined:
      "1": She only asked for a trim.
      "2": We shall say that they are birthmarks.
      "3": She took one look and asked to be put back in the sea.
  barge-haulers:
    sold:
      "1": Free delivery. Allow six to eight years.
      "2": Sold to the man on the flamingo, who did not even get up.
      "3": They pulled it off, flamingo and all.
    ruined:
      "1": The lads ask whether to drag it back.
      "2": Nobody would touch it with a bargepole.
      "3": We are Repin what we sowed.
  bogatyrs:
    sold:
      "1": The horse would like a word about its share.
      "2": Three knights, breakfast not included.
      "3": We saved on two horses, and the buyer never counted.
    ruined:
      "1": Three men on one horse, and still not the worst idea here.
      "2": The horse asks if it may lie down now.
      "3": One smear each, so that there is no fighting.
  merchants-wife:
    sold:
      "1": The fat cat on the right takes ten per cent.
      "2": We never reveal our saucers.
      "3": The price was steep, and so was the tea.
    ruined:
      "1": It is all samovar now.
      "2": She is so upset that she may need a second watermelon.
      "3": Not the buyer’s cup of tea.
