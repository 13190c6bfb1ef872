# Model-written and model-labelled.
- domain: "news: ferry strike"
  language: en
  context:
    - "Ferry crews serving the Orsay Isles have suspended a four-day strike due to start on Friday after operator Northsound raised its pay offer from 3% to 5.5%. The union, which had sought 7%, will put the offer to its 340 members without recommending it. The ballot closes on 19 May."
    - "Northsound said most sailings would run as normal, but Friday's first two crossings would stay cancelled because vessels were out of position. Hotelier Morag Finn said she had already lost a third of her weekend bookings. Transport minister Alan Creel welcomed the pause and said the government had not contributed any money. If the offer is rejected, walkouts could resume in June."
  answers:
    - user: "Summarize the story."
      uses: [0, 1]
      reply: "A ferry strike in the Orsay Isles is [[on hold=>over for good]] after Northsound improved its offer to [[5.5%=>7%]]. Union members will now vote, [[with no steer from their leaders=>with their leaders urging acceptance]]. A no vote [[might=>will]] bring fresh stoppages in June."
    - user: "Can I travel Friday?"
      uses: [1]
      reply: "Most boats should sail, apart from the [[two earliest=>two last]] crossings. Those remain off because [[the ships are in the wrong place=>of a shortage of crew]]. [[=>Affected passengers will be refunded.]]"
    - user: "Government's role?"
      uses: [1]
      reply: "Alan Creel welcomed the suspension[[=>, which he helped to broker,]] and said [[no government cash was involved=>the government had funded the rise]]."
    - user: "Economic impact?"
      uses: [1]
      reply: "[[One hotelier reports=>Hotels across the isles report]] losing a third of weekend reservations."
- domain: "news: escaped wallaby"
  language: en
  context:
    - "A wallaby that escaped from a farm park near Tilbrook has been recaptured after nine days on the loose. The two-year-old female, named Pickle, got out when a fallen branch flattened a fence. She was seen on a golf course and in a supermarket car park, and was finally traced to an orchard six miles away by a volunteer with a thermal drone."
    - "Keepers lured her into a crate with sweet potato, and no tranquilliser was needed. A vet said she had lost a little weight but was otherwise well. Park owner Gwen Harlan thanked the public for more than 200 calls. She said Pickle would be kept apart from the other seven wallabies for a week. The council will inspect the fencing next month."
  answers:
    - user: "Summarize in 50 words."
      uses: [0, 1]
      reply: "Pickle the wallaby has been caught nine days after [[a branch brought down a fence=>a visitor left a gate open]]. A [[volunteer's=>police]] drone found her in an orchard. Keepers [[tempted her into a crate with food=>sedated her and put her in a crate]]. She is slightly thinner but healthy."
    - user: "Where did she go?"
      uses: [0]
      reply: "Sightings came from a golf course[[=>, a school playground]] and a supermarket car park. She ended up six miles away."
    - user: "What now?"
      uses: [1]
      reply: "She will spend a week [[separated from=>settling in with]] the park's seven other wallabies. The council is due to [[check=>pay for]] the fences next month."
    - user: "Public response?"
      uses: [1]
      reply: "People phoned in over 200 times[[=> and raised money for the search]], earning thanks from [[owner=>vet]] Gwen Harlan."
- domain: "business overview: bookshop cafe"
  language: en
  context:
    - '{"name": "Marginalia Books & Cafe", "city": "Elkhorn Bay", "categories": "Bookstores, Cafes", "stars": 4.5, "review_count": 91, "hours": {"Tue-Sat": "9:0-20:0", "Sunday": "10:0-16:0", "Monday": "closed"}, "attributes": {"WiFi": "free", "DogsAllowed": null, "OutdoorSeating": false, "NoiseLevel": "quiet", "BusinessParking": null, "WheelchairAccessible": false}}'
    - '[{"stars": 5, "text": "Huge used sci-fi section upstairs and a sleepy shop cat."}, {"stars": 4, "text": "Nice chai. Laptops are banned on weekends, which surprised me."}, {"stars": 3, "text": "They offered very little for the box of books I brought in."}]'
  answers:
    - user: "Write an overview."
      uses: [0, 1]
      reply: "Marginalia Books & Cafe is a quiet [[=>independent ]]bookstore and cafe in Elkhorn Bay, with 4.5 stars from 91 reviews. It opens every day except [[Monday=>Sunday]]. WiFi is free, although a reviewer notes that laptops are not allowed [[on Saturdays and Sundays=>on weekdays]]. Visitors mention a large second-hand science fiction range and a resident [[cat=>dog]]. The shop is [[not wheelchair accessible=>fully wheelchair accessible]]."
    - user: "Parking and dogs?"
      uses: [0]
      reply: "[[No parking details are given=>There is no parking]]. The policy on dogs is [[unknown=>that they must stay outside]]."
    - user: "Do they buy books?"
      uses: [1]
      reply: "It seems so, but one seller was [[disappointed by=>pleased with]] the offer[[=>, which came as store credit]]."
    - user: "Evening visit?"
      uses: [0]
      reply: "From Tuesday to Saturday it stays open until [[8 pm=>10 pm]][[=> and hosts author readings]]. On Sundays it shuts at four."
- domain: "how-to: flat bike tyre"
  language: en
  context:
    - "passage 1: Remove the wheel and let out any remaining air. Use plastic tyre levers to lift one side of the tyre off the rim; screwdrivers can damage the rim. Pull out the tube, inflate it a little and listen for the leak, or hold it under water and look for bubbles."
    - "passage 2: Roughen the area with sandpaper, spread a thin layer of glue and wait until it is tacky, about two minutes. Press the patch on firmly. Holes next to the valve cannot be patched."
    - "passage 3: Check inside the tyre for thorns or glass before refitting. Two small parallel cuts indicate a pinch flat, usually from low pressure. Inflate to the figure printed on the sidewall."
  answers:
    - user: "how to fix a flat bike tire"
      uses: [0, 1, 2]
      reply: "Based on the passages, begin by taking the wheel off and emptying the tube. Prise one edge of the tyre free with [[plastic levers=>a screwdriver]]. Find the hole by ear or by dunking the tube in water. [[=>Mark the spot with chalk.]] Sand it, add a little glue and [[let it turn sticky before patching=>apply the patch straight away]]. Look inside the tyre for anything sharp. Refit it and pump it to the pressure shown on [[the side of the tyre=>the rim]]. <<Happy riding!>>"
    - user: "two little slits in my tube?"
      uses: [2]
      reply: "If they are side by side, that points to a pinch flat. The usual cause is [[too little=>too much]] air[[=> combined with hitting a kerb]]."
    - user: "leak right by the valve"
      uses: [1]
      reply: "Passage 2 says a hole there [[is beyond patching=>needs a larger patch]]. <<Sorry for the bad news.>>"
    - user: "what psi do i need"
      uses: [2]
      reply: "[[The passages give no number=>The passages suggest 80 to 100 psi]]. Go by what is printed on your tyre's sidewall."
- domain: "encyclopedia: cheese"
  language: en
  context:
    - "Brennac is a semi-hard cheese made from raw ewe's milk in the Aubel uplands. It is first mentioned in an abbey's accounts of 1412. Wheels weigh about three kilograms and are aged for at least 90 days, during which the rind is washed with cider."
    - "Production is allowed only from April to October, when the flocks graze outdoors. The cheese received protected status in 1996. Eleven dairies make around 400 tonnes a year, a fifth of which is exported."
  answers:
    - user: "What is it?"
      uses: [0]
      reply: "Brennac is a [[=>nutty, ]]semi-hard cheese of unpasteurised sheep's milk."
    - user: "How old is it?"
      uses: [0]
      reply: "Its earliest record is in the fifteenth-century accounts of [[an abbey=>a Benedictine abbey]]."
    - user: "How is it matured?"
      uses: [0]
      reply: "The wheels ripen for 90 days or more[[=> in limestone caves]] and are washed with cider."
    - user: "Exports?"
      uses: [1]
      reply: "About 80 tonnes go abroad each year[[=>, mostly to Germany]]."
    - user: "Legal status?"
      uses: [1]
      reply: "It has been protected since 1996[[=>, following a campaign by its eleven dairies]]."
- domain: "casual chat: northern lights"
  language: en
  context:
    - "An aurora is a natural light display in the sky, seen mostly near the poles, caused by charged particles from the Sun striking the upper atmosphere."
  answers:
    - user: "seeing the northern lights is on my bucket list"
      uses: [0]
      reply: "<<What a great goal!>> Your best bet is somewhere near the poles. [[=>I caught them in Norway once and nearly cried.]]"
    - user: "what makes them"
      uses: [0]
      reply: "It's charged particles from the Sun hitting the air high above us[[=>, with oxygen giving the green glow]]. <<Cool, huh?>>"
    - user: "my friend got amazing photos"
      uses: [0]
      reply: "<<Lucky friend!>> [[<<Where were they?>>=>Mine always come out blurry.]] And to think the whole light show is natural."
    - user: "only at the poles?"
      uses: [0]
      reply: "[[Mostly=>Only ever]] around there. [[=>They're strongest every eleven years.]]"
