# Model-written and model-labelled.
- domain: "bleeding radiators"
  language: en
  context:
    - "How To Bleed A Radiator | Home Advice. If your radiator is cold at the top but warm at the bottom, air is trapped inside. Turn off the heating and wait until the radiators are completely cool. You will need a radiator key and a cloth. Find the bleed valve, a small square pin at the top on one side. Insert the key and turn anticlockwise about a quarter turn. You should hear hissing. Read more"
    - "Once the hissing stops and a steady trickle of water appears, close the valve. Do not overtighten as this can damage it. In a two storey house begin downstairs with the radiator furthest from the boiler, then move upstairs. Each one normally takes 20 to 30 seconds. Some modern radiators can be opened with a flat screwdriver instead. Was this article helpful? 212 people said yes. Related: why is my boiler making a noise"
    - "Best answer: afterwards check the gauge on your boiler, because letting air out can drop the pressure. It should read between 1 and 1.5 bar when cold. If it is lower top it up using the filling loop. I do mine once a year in September. If the rad is cold at the BOTTOM that is sludge not air and bleeding will do nothing, you need to get it flushed. Posted 6 years ago"
  answers:
    - user: "how to bleed radiator"
      uses: [0, 1, 2]
      reply: "<<Follow these steps:>>\n1. Shut the heating down and let everything [[go cold=>cool for an hour]].\n2. Grab a rag and a radiator key[[=>, sold at any hardware shop]].\n3. [[Look for the little square pin near the top, at one end=>Lay old towels on the floor to protect your carpet]].\n4. Give it roughly a quarter turn [[to the left=>clockwise]] and listen for escaping air.\n5. When water runs steadily, shut the valve without forcing it.\n6. [[Finish by seeing whether the boiler has lost pressure=>Turn the heating back on and feel for cold spots]]."
    - user: "radiator cold at top"
      uses: [0, 1, 2]
      reply: "A cold top with a warm base points to trapped air. [[=>Air collects there because it is lighter than water.]] The fix is to let it out through the bleed valve while the system is off and cool. [[Certain newer models=>All modern radiators]] open with a flat screwdriver. The job usually takes [[half a minute or less=>20 to 30 minutes]] per radiator. If the cold patch is at the base instead, sludge is to blame and it needs flushing. In short, where it feels cold tells you which remedy to use."
    - user: "what order bleed radiators and what after"
      uses: [1, 2]
      reply: "Start on the [[ground floor=>top floor]], with whichever radiator is most distant from the boiler. Then carry on through the house. Close each valve once [[the air has gone and water is coming out=>a cupful of water has drained]]. Afterwards, a cold boiler should show 1 to 1.5 bar. [[A low reading can be raised with the filling loop=>Call an engineer if the reading keeps falling]]. One forum user repeats the job [[every September=>twice a year]]."
- domain: "storing fresh herbs"
  language: en
  context:
    - "Tender herbs like parsley, cilantro and dill keep best when treated like flowers. Trim the stems, stand them in a jar with an inch of water and cover loosely with a plastic bag. Refrigerate and change the water every two days. Stored this way they can last up to three weeks. Basil is the exception: the cold turns its leaves black, so leave the jar on the counter, uncovered. Jump to recipe. Pin this for later!"
    - "Hardy herbs (rosemary, thyme, sage, oregano) have woody stems. Lay them in a single layer on a slightly damp paper towel, roll it up and slip it in a zip bag in the fridge. In our test kitchen thyme held for about two weeks. Throw out any sprigs that are slimy or smell off. Subscribe now and get 12 issues for the price of 6, plus a free tote bag with every order."
    - "Can you freeze herbs? Yes. Chop, pack into ice cube trays about two thirds full and top with olive oil or water. Freeze overnight then move the cubes to a labeled bag. Use within six months. Frozen herbs go limp so they are no good as a garnish but are fine dropped straight into soups, stews and sauces, no thawing needed. 48 comments. Leave a reply, your email address will not be published."
  answers:
    - user: "keep cilantro fresh longer"
      uses: [0, 2]
      reply: "The trick is to handle cilantro like a bouquet.\n1. [[Snip the ends off the stalks=>Rinse the bunch and spin it dry]].\n2. Set the bunch upright in a jar holding an inch of water.\n3. [[Drape a plastic bag over it=>Seal it tightly in a plastic bag]] and put it in the fridge.\n4. Swap the water every other day[[=> to stop bacteria growing]].\nThis can keep it going for [[as long as=>at least]] three weeks. For longer storage, you can freeze it."
    - user: "how to store herbs"
      uses: [0, 1, 2]
      reply: "It depends on the kind of herb. Soft ones such as parsley and [[dill=>sage]] do well chilled in a jar of water. Basil belongs on the counter, [[since chilling blackens it=>away from direct sunlight]]. Woody types like rosemary should be rolled in [[barely moist=>dry]] kitchen paper, bagged and refrigerated. [[=>Keep them away from apples, which speed up wilting.]] Discard anything that has turned slimy. Any surplus can be chopped and frozen in cubes."
    - user: "freezing herbs method"
      uses: [2]
      reply: "Herbs can be frozen in an ice cube tray. [[Cut them up first=>Blanch them first]], then fill each compartment around two thirds of the way. Cover with water or [[olive oil=>melted butter]]. The next day, tip the cubes into a bag and label it. [[They should be used inside half a year=>Squeeze out the air to avoid freezer burn]]. They can go into a soup or sauce [[while still frozen=>once thawed]], but will be too floppy for garnishing."
- domain: "hiccups"
  language: en
  context:
    - "Hiccups are involuntary contractions of the diaphragm. Each one is followed by a sudden closing of the vocal cords, which makes the hic sound. Common triggers include eating a large meal, fizzy drinks, alcohol and sudden excitement. For most people a bout lasts only a few minutes. Make an appointment with your doctor if hiccups last more than 48 hours or are severe enough to interfere with eating or sleeping. Advertisement. Continue reading below."
    - "Things you can try yourself. Although many people find these helpful, there is no evidence they work for everyone. Hold your breath for a short time. Sip ice-cold water. Bite on a lemon. Swallow some granulated sugar. Pull your knees up to your chest and lean forward. Do not chew gum or eat very quickly, as you may swallow air. Page last reviewed in June. Next review due in three years. Back to top."
    - "Long-term hiccups may be caused by irritation of the nerves serving the diaphragm, for example from acid reflux or a sore throat. Some medicines, including steroids, can also set them off. Men are much more likely than women to develop long-term hiccups. Treating the underlying condition often ends them. Where it does not, a doctor may prescribe baclofen. Complications can include weight loss and exhaustion. Sign up for our weekly health newsletter."
  answers:
    - user: "get rid of hiccups"
      uses: [0, 1]
      reply: "There are several home remedies, though [[none is shown to help everybody=>all are backed by evidence]].\n1. Stop breathing for a moment[[=> so carbon dioxide builds up]].\n2. Take small drinks of [[very cold=>warm]] water.\n3. [[Try a bite of lemon or a little sugar=>Breathe slowly into a paper bag]].\n4. Hug your knees and tip forward.\nMost bouts pass within minutes. See a doctor if yours goes on beyond [[two days=>a week]]."
    - user: "what causes hiccups"
      uses: [0, 2]
      reply: "Hiccups happen when the diaphragm tightens without your control. The noise comes from the vocal cords [[snapping shut=>suddenly opening]]. Everyday triggers are big meals, [[carbonated drinks=>spicy foods]], alcohol and getting excited. Persistent cases can stem from irritated nerves, as with reflux. [[Drugs such as steroids are another possible cause=>Strokes and diabetes are other possible causes]]. So the cause can be anything from a heavy dinner to a medical problem."
    - user: "hiccups for 3 days"
      uses: [0, 2]
      reply: "Three days is past the 48-hour mark, so you should book a doctor's visit. Lasting hiccups [[can be linked to=>are always due to]] acid reflux, a sore throat or medication. They are seen more often in [[men=>older women]]. [[=>Your doctor may order blood tests or a chest X-ray.]] Dealing with the root problem frequently stops them. Failing that, you might be given baclofen[[=>, a muscle relaxant]]. Prolonged cases can leave you worn out and losing weight."
- domain: "candle wax on carpet"
  language: en
  context:
    - "Spilled a candle? Do not rub it. Put ice cubes in a plastic bag and leave on the wax for ten minutes until it is brittle. Scrape up as much as you can with a butter knife and vacuum the crumbs before they soften again. Avoid letting the wax get wet. For small drips this may be all that you need to do. Shop our range of stain resistant carpets, free samples available online today."
    - "Step 3: Cover what is left with a plain brown paper bag or white towel. Set an iron to low with the steam off and press for 10 to 15 seconds at a time. The wax melts and is drawn up into the paper. Keep shifting to a clean section until no more transfers. Never put the iron directly on the carpet, synthetic fibres can melt. No iron? A hair dryer works too, only slower."
    - "Red and other coloured candles may leave dye behind. Dab with rubbing alcohol on a white cloth, testing on a hidden patch first. Then blot with cold water and leave to air dry. Do not use bleach. For antique or silk rugs skip the DIY and call a professional cleaner. Reader comment: worked on my beige stairs, took three goes but you cannot tell now, landlord never noticed. Share this tip with a friend."
  answers:
    - user: "remove wax from carpet"
      uses: [0, 1, 2]
      reply: "You can lift wax with cold followed by heat.\n1. Harden the spill under [[bagged ice=>loose ice cubes]] for ten minutes.\n2. Chip it away with a butter knife[[=>, working from the edges inward]].\n3. Vacuum up the bits.\n4. Lay brown paper on top and iron in short bursts on a [[gentle, dry=>low steam]] setting.\n5. [[Repeat with fresh paper until nothing more comes up=>Fluff the pile back up with a soft brush]].\n6. Treat any leftover colour with rubbing alcohol."
    - user: "wax out of carpet no iron"
      uses: [0, 1]
      reply: "Yes, it can be done without one. Chill the wax until it cracks, then scrape and vacuum. [[That alone might deal with minor drips=>That alone removes any size of spill]]. For the rest, cover it with a white towel and warm it with a hair dryer. [[=>Hold the dryer about six inches away.]] Expect this to take [[more=>less]] time than ironing."
    - user: "red candle stain rug"
      uses: [2]
      reply: "Coloured wax can leave dye in the fibres. [[Try rubbing alcohol somewhere out of sight first=>Open a window before using rubbing alcohol]]. Then pat it onto the mark with a white cloth[[=> so no fabric dye transfers]]. Follow up with [[cold water=>dish soap]] and let the area dry naturally. Steer clear of bleach. If the rug is antique or [[silk=>wool]], hand the job to a professional."
