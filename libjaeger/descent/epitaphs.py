"""An epitaph is a deed and a farewell. Their order and their counts decide whose is whose."""

DEEDS = tuple(
    """\
Sat on the Baron's will until it was changed.
Caught one mouse, and spoke of it for years.
Asked to go out. Asked to come in.
Slept through the fire of '09, on the warm side.
Knocked the good clock off the mantel, twice.
Never once came when called.
Ate the bishop's lunch during grace.
Was told that the ice would not hold.
Fitted into every box but the last.
Stared at one corner for eleven years.
Brought the Baron half of something daily.
Mistook the chandelier for a bird.
Sang at three each morning, by no request.
Had four homes, and was starving in each.
Lost a long war with the curtains.
Found the one black coat in any room.
Was baked, very briefly, in a pie.
Walked the piano from bass to treble.
Bit the tax inspector, and was knighted.
Spent eight lives on the same wasp.
Believed the mirror to be a burglar.
Drank only from other people's glasses.
Went up the chimney white.
Unravelled a whole cardigan, occupied.
Held the third stair against all comers.
Offered a belly. It was a trap.
Was posted to Vienna with the hats.
Signed a treaty by walking over it.
Outstared a portrait of the Emperor.
Feared nothing but the cucumber.
Was sick on the only Persian rug.
Caught the tail at last, and had no plan.
Went to see what the cannon was for.
Was a muff for one winter, unnoticed.
Kept the goldfish under close review.
Climbed the great oak. Did not ask how it ends.
Purred like a distant sawmill.
Left footprints in every butter dish.
Won at chess by removing the pieces.
Attended each funeral for the ham.
Was fed by two cooks who never met.
Hid so well that the search was called off.
Took the dog's bed, then the dog's name.
Lay on whichever page was being read.
Hunted a sunbeam from east to west.
Fell in the cream, and ate a way out.
Scratched the Baron, who framed the shirt.
Could hear a tin opened in Bavaria.
Had kittens in the general's helmet.
Regarded every shut door as an insult.
Left a vole in the ambassador's boot.
Was weighed once, and never forgave it.
Moved twice in the spring of 1911.
Ended a séance by sneezing.
Sharpened both forepaws on a Rembrandt.
Jumped for the shelf that had been moved.
Loved only the guest who wheezed.
Stole a sausage eleven feet long.
Rode the dumbwaiter to the top of society.
Washed one leg throughout the earthquake.
Was on cordial terms with the mice.
Followed the fishmonger to the coast.
Pushed the inkwell slowly, holding your eye.
Would eat it yesterday, but not today.
Toppled nine Christmas trees in nine years.
Slept in the tuba until the overture.
Tripped three butlers and an archduke.
Chattered dreadful threats at pigeons.
Was bathed once. There were casualties.
Sat in the doorway, weighing the options.
Swallowed a ducat, and was closely followed.
Kneaded the Baron like a cheap loaf.
Came for one night and stayed nineteen years.
Wore a bell, and learned to move without it.
Ran through the house at dusk, from nothing.
Found out how deep the well was.
Preferred the crate to the velvet throne.
Stood godparent to a duckling.
Had a saucer in the name of each alias.
Yawned at a crucial point in the duel.
Dug up the prize begonias, on principle.
Shed enough to make a second cat.
Warmed the Baron's chair, and kept it.
Took the canary's secret to the grave.
Got into the organ during a wedding.
Landed on all four feet, all but once.
Guarded the larder from the inside.
Was painted in oils, leaving.
Put every earring under the dresser.
Declared war on feet beneath blankets.
Knew where the gold was, and did not care.
Looked at a king, and was not impressed.
Was let out of the bag, and got back in.
Died of curiosity, as forecast.
Had the tongue of several visitors.
Was set among the pigeons, and dozed off.
Tested each candle with the same whisker.
Supervised the bricklayers too closely.
Gave the vet something to remember.
Spat out one pill forty times.
Understood every word, and did nothing.
Turned round three times, then thought better.
Met a hedgehog, and would not discuss it.
Caught a moth, a cold and the blame.
Sat for six years at the wrong mousehole.
Lived on a diet, and on the neighbours.
Drowned out the soprano, to applause.
Was taken for a cushion by a large aunt.
Hatched an egg through sheer idleness.
Inspected all luggage, and went with some.
Could open any door, and closed none.
Fell off the wall, and had meant to.
Licked the icing off the jubilee cake.
Slept on the plans, hence the dead ends.
Woke the house to show it the moon.
Saw ghosts long before it was usual.
Mourned each empty bowl like a widow.
Brought in a live bat for the christening.
Left the room whenever poetry began.
Took up two thirds of a four-poster.
Ate the string. All of the string.
Disapproved of the twentieth century.
Waited at the window for the Baron, always.
Was the runt, and buried all the rest.
Let one child, once, carry it upside down.""".splitlines()
)
FAREWELLS = tuple(
    """\
No regrets.
Sorely missed, by some.
Would do it again.
The Baron wept.
Still expects dinner.
Nothing was ever proved.
The mice sent a wreath.
Resting, as usual.
An example to us all.
Do not disturb.
The dog was blamed.
Gone, but still shedding.
We do not speak of it.
Forgiven, mostly.
Much loved, and knew it.
The cook has not recovered.
Never apologised.
Nine lives were too few.
Peace at last, for us.
Good cat.
It seemed wise at the time.
Survived by the furniture.
Answers to no one now.
History will be kinder.
Left no forwarding address.
The house is very quiet.
Denies everything.
Called home, and came late.
Such was the will of the cat.
Heaven has been warned.
Not lost, only hiding.
Buried with full honours.
The bill is outstanding.
Ask no more.
Worth every penny.
Out, for the last time.
The staff wore black. It showed the hairs.
Deeply asleep.
Had reasons.
There will not be another.
Fondly, and warily, remembered.
Owed nothing to anyone.
Let that be a lesson.
The cushion is still warm.
Beloved anyway.
Back shortly.
A full life.
Mind the tail.
The inquest was brief.
Perfect in every way.
Sends no regards.
It is all in the parish record.
So say the survivors.
Now walks through doors.
Top that.
The saucer stays where it is.
Unrivalled, thank goodness.
Purrs on.
Went out like a lamb, oddly.
We were only the staff.
Sleep well, you menace.""".splitlines()
)
