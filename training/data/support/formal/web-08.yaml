# Model-written and model-labelled.
- domain: "repotting a houseplant"
  language: en
  context:
    - "Signs it is time to repot: roots poking out of the drainage holes, water running straight through, or growth that has stalled. Most houseplants need it every 12 to 18 months, though slow growers can stay put for years. Early spring is the ideal time. Choose a pot no more than two inches wider than the current one, because excess soil stays wet and can rot the roots. Shop planters. Free shipping over $75."
    - "Water the day before. Turn the plant sideways, hold it gently by the stems and tap the pot until it slides out. Loosen the roots with your fingers and trim any that are black or mushy. Add a layer of fresh potting mix to the new pot, centre the plant and fill around it, leaving an inch below the rim. Water thoroughly. Do not use garden soil. Watch the video below."
    - "Q: My pothos looks sad after repotting, help? A: Some drooping is normal, it is called transplant shock and usually passes in a week or two. Keep it out of direct sun while it recovers and hold off on fertilizer for a month. Let the top inch dry before you water again. And skip the rocks in the bottom, that is a myth, they do not improve drainage. 34 people found this useful."
  answers:
    - user: "repot plant steps"
      uses: [0, 1]
      reply: "<<Here's how to do it:>>\n1. Give the plant a drink one day ahead.\n2. [[Pick a container that is just slightly bigger=>Scrub the new container with soapy water]].\n3. Tip the plant on its side and [[knock the pot to free it=>run a knife around the edge]].\n4. Tease the roots apart and cut off rotten ones[[=> with sterile scissors]].\n5. Set it in the middle of the new pot on some fresh mix and pack more around it.\n6. Soak it well."
    - user: "when to repot"
      uses: [0]
      reply: "The best season is [[the start of spring=>late summer]]. Typically a houseplant is due after a year to a year and a half. [[Slow growers can wait much longer=>Flowering plants should finish blooming first]]. Watch for roots escaping from the bottom or [[a halt in growth=>yellowing leaves]]. Water that drains right through is another clue. Any of these suggests the plant is ready for a new home."
    - user: "plant wilting after repot"
      uses: [2]
      reply: "This is likely transplant shock, and a bit of wilting is to be expected. [[=>It happens because tiny root hairs tear during the move.]] Plants generally perk up within [[a couple of weeks=>a day or two]]. Meanwhile, [[shield it from direct sunlight=>mist the leaves each morning]]. Wait a month before feeding. Only water once [[the top inch of soil=>the whole pot]] is dry."
- domain: "jump starting a car"
  language: en
  context:
    - "Park the two cars close together but not touching, and switch both off. Clip one red clamp to the positive terminal of the dead battery and the other red clamp to the positive terminal of the good one. Attach a black clamp to the negative terminal of the good battery. The last black clamp goes on bare metal on the dead car, away from the battery. Get a quote in minutes. Members save more."
    - "Start the working vehicle and let it idle for five minutes, then try the dead one. If it fires, take the cables off in reverse order, never letting the clamps touch. Drive for at least 30 minutes to put charge back in. If it will not start after three attempts, call for roadside help as the fault may be the starter. Never jump a battery that is cracked, leaking or frozen. Cookie settings."
    - "How long do car batteries last? Three to five years is typical. Hot climates shorten their life, and so do frequent short trips, which do not give the alternator time to recharge them. Warning signs include slow cranking, dim headlights and a clicking sound when you turn the key. Many parts stores will test yours free. Enter your registration to find the right battery for your vehicle. Fitting available seven days a week."
  answers:
    - user: "jumper cable order"
      uses: [0, 1]
      reply: "1. Bring the cars near each other with both engines off[[=> and handbrakes on]].\n2. Connect red to the flat battery's [[plus=>minus]] post.\n3. Join the other red end to the helper battery's plus post.\n4. Put black on the helper's minus post.\n5. Fix the remaining clamp to [[exposed metal on the stranded car=>the negative terminal of the dead battery]].\n6. [[Run the helper car for five minutes before trying yours=>Switch off the radio and lights before trying your car]].\n7. Once it starts, undo the connections backwards."
    - user: "what to do after jump start"
      uses: [1, 2]
      reply: "First remove the leads in the [[opposite=>same]] sequence, keeping the clamps apart. Then go for a drive of [[half an hour or more=>up to 30 minutes]] to recharge. [[=>Clean any corrosion off the terminals with baking soda.]] You can have the battery checked at no cost in [[a lot of=>all]] parts shops. Batteries normally give three to five years of service. Sluggish cranking or weak headlights are signs that yours is failing."
    - user: "why car battery keeps dying"
      uses: [2]
      reply: "There are a few possible reasons. The battery may simply be old, since they typically last three to five years. [[Heat=>Cold weather]] wears them out sooner. [[Lots of brief journeys can also leave it undercharged=>An interior light left on can also drain it]]. Listen for [[clicking=>grinding]] when you turn the key, as that is a warning sign. So age, climate and driving habits can all play a part."
- domain: "resting and reheating rice"
  language: en
  context:
    - "Can reheated rice make you ill? Uncooked rice can carry spores of Bacillus cereus, which can survive cooking. If the rice is left at room temperature the spores can grow into bacteria that produce toxins. It is the storage rather than the reheating that causes the problem. Symptoms are vomiting or diarrhoea, starting about one to five hours after eating, and are usually mild, lasting around 24 hours. More in food safety."
    - "Cool leftovers quickly, ideally within an hour, by spreading the rice on a tray. Keep it in the fridge for no more than one day. Do not reheat more than once, and always check that it is steaming hot all the way through. Rice can also be frozen in flat bags for up to a month. Print this page. Tell us what you think of our website by taking a two minute survey."
    - "We tried three ways to revive takeout rice. Microwave (our winner): add a tablespoon of water per cup, cover with a damp paper towel and heat for 90 seconds. Stovetop: splash of water, lid on, low heat for five minutes, good but some stuck to the pan. Oven: 20 minutes at 300F under foil, the edges dried out and it is only worth it for big batches. You may also like: easy egg fried rice."
  answers:
    - user: "best way reheat rice"
      uses: [1, 2]
      reply: "In one comparison of three methods, the [[microwave=>stovetop]] came out on top.\n1. Sprinkle a [[tablespoon=>teaspoon]] of water over each cup of rice.\n2. [[Lay moist kitchen paper over it=>Break up any clumps with a fork]].\n3. Heat for a minute and a half[[=>, stirring halfway]].\n4. Make sure it is piping hot throughout.\nOnly reheat it the one time."
    - user: "leftover rice safe?"
      uses: [0, 1]
      reply: "It can be, provided you store it properly. The danger comes from spores that [[can live through cooking=>form during reheating]]. Left sitting out, they may turn into toxin-making bacteria. [[Spread the rice out so it cools fast=>Seal the rice in an airtight container]], preferably inside an hour. Eat refrigerated rice within [[24 hours=>four days]]. Alternatively, freeze it for a month at most."
    - user: "rice food poisoning symptoms"
      uses: [0]
      reply: "The main symptoms are being sick or having diarrhoea[[=>, along with stomach cramps]]. They tend to begin one to five [[hours=>days]] after the meal. The illness is generally not severe and clears in about a day. [[=>Drink plenty of fluids to avoid dehydration.]] The culprit is Bacillus cereus. The risk comes from [[how the rice was kept=>the reheating rather than the storage]]."
