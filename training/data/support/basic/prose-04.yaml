# Model-written and model-labelled.
- domain: "news: painting at auction"
  language: en
  context:
    - "A painting bought for £30 at a house clearance has sold at auction for £410,000, more than four times its top estimate. The harbour scene hung for 12 years in the hallway of retired nurse Maureen Askel before her nephew noticed a label on the back. Experts later attributed it to the marine painter Joris Vandel, although one scholar believes it is by a pupil."
    - "Five bidders competed for nine minutes at Hartwell's in Norbury on Friday. The winner, who bid by telephone, has not been named. Askel, 74, said she would repair her roof and give some of the money to a hospice. The city museum, which dropped out at £250,000, said it hoped the buyer would lend it the work."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "A £30 house-clearance find fetched £410,000 after being linked to Joris Vandel, [[though not every expert agrees=>with every expert in agreement]]. Its owner, a former [[nurse=>teacher]], had kept it in her hall for a dozen years. It went to an unnamed [[=>American ]]phone bidder. She plans to give [[part=>all]] of the proceeds to a hospice."
    - user: "How was it identified?"
      uses: [0]
      reply: "Askel's [[nephew=>grandson]] spotted a [[label=>signature]] on the reverse, and specialists later made the attribution[[=> using X-rays]]."
    - user: "Will the public see it?"
      uses: [1]
      reply: "The city museum [[would like to borrow it=>has arranged to borrow it]]. It had stopped bidding at [[a quarter of a million=>half a million]] pounds."
    - user: "Describe the sale in one line."
      uses: [0, 1]
      reply: "[[Five bidders fought for nine minutes=>Nine bidders fought for five minutes]] on Friday, pushing the price far past the estimate[[=> to a record for the artist]]."
- domain: "news: product recall"
  language: en
  context:
    - "Kitchen brand Halden is recalling about 92,000 electric kettles because the handle can come loose. The company has received 47 reports of handles detaching, including six minor burns. The recall covers the steel K200 model sold between March and November last year; the glass K300 is not affected."
    - "Owners should stop using the kettle and can choose a refund or a replacement. No receipt is needed, but they must send a photo of the cut power cord. Halden blamed a supplier's change of adhesive. A consumer group, Fair Buy, claimed the firm had known of the fault since August, which Halden denies. The safety regulator said it was reviewing the timeline."
  answers:
    - user: "Summarize the following news."
      uses: [0, 1]
      reply: "Halden is calling back roughly 92,000 [[steel=>glass]] kettles whose handles may fall off. There have been [[six=>47]] reports of minor burns. The firm puts it down to a supplier switching glue. [[A consumer group alleges that Halden knew=>Halden has admitted that it knew]] as early as August."
    - user: "What should owners do?"
      uses: [1]
      reply: "Stop using it, then claim [[either your money back or a new kettle=>both a refund and a new kettle]]. You'll need [[a picture of the severed cord=>your receipt]]. [[=>Claims close at the end of June.]]"
    - user: "Is the company in trouble?"
      uses: [1]
      reply: "The regulator [[is looking into the sequence of events=>has fined it over the delay]]. Halden disputes Fair Buy's accusation."
    - user: "I have the K300. Affected?"
      uses: [0]
      reply: "No, the recall is limited to the K200[[=>, as the K300 has a screwed-on handle]]."
- domain: "business overview: gym"
  language: en
  context:
    - '{"name": "Ironleaf Fitness", "city": "Calder Heights", "categories": "Gyms, Yoga", "stars": 4.0, "hours": {"Mon-Fri": "5:0-22:0", "Sat-Sun": "7:0-18:0"}, "attributes": {"Showers": true, "Sauna": null, "Childcare": false, "DayPass": true, "BusinessParking": {"garage": true, "validated": false}, "WheelchairAccessible": true}}'
    - '[{"stars": 5, "text": "Six squat racks, never had to wait in the morning."}, {"stars": 5, "text": "Bea teaches the best slow flow class I have taken."}, {"stars": 2, "text": "Had to cancel in person and was billed one more month. Packed after 5pm."}]'
  answers:
    - user: "Write an objective overview."
      uses: [0, 1]
      reply: "Ironleaf Fitness is a four-star gym in Calder Heights that also offers [[yoga=>boxing]]. It opens [[every day=>24 hours a day]], with shorter hours at weekends. There are showers and day passes, but no childcare[[=> or sauna]]. Garage parking is available[[=> with validation]]. Reviewers like the number of squat racks and a class led by Bea. One former member complains about the cancellation process and [[evening=>morning]] crowds."
    - user: "Best time to go?"
      uses: [0, 1]
      reply: "Going by the reviews, [[mornings=>evenings]] are quieter. Weekday opening is at [[5 am=>7 am]]."
    - user: "Accessibility and facilities?"
      uses: [0]
      reply: "The gym is wheelchair accessible[[=>, with a lift to every floor]]. [[Whether it has a sauna is not stated=>It has a sauna]]."
    - user: "Negative feedback?"
      uses: [1]
      reply: "A two-star reviewer had to [[turn up in person=>send a letter]] to cancel and was charged for [[an extra month=>three extra months]]."
- domain: "business overview: taqueria"
  language: en
  context:
    - '{"name": "Tacos La Brisa", "address": "2210 Alameda St", "city": "San Telmo", "categories": "Mexican, Seafood, Food Trucks", "stars": 4.5, "hours": null, "attributes": {"TakeOut": true, "Reservations": null, "OutdoorSeating": true, "Alcohol": "none", "GoodForKids": true, "Ambience": null, "PriceRange": 1}}'
    - '{"reviews": [{"stars": 5, "date": "2026-05-03", "text": "Shrimp tacos and the green salsa, wow. Line moved fast."}, {"stars": 4, "date": "2026-04-19", "text": "Only two picnic tables and no shade. Horchata a bit sweet for me."}, {"stars": 5, "date": "2026-02-27", "text": "They forgot my ceviche, then ran it out to my car with free chips."}]}'
  answers:
    - user: "Overview please."
      uses: [0, 1]
      reply: "Tacos La Brisa is a Mexican and seafood truck on Alameda Street in San Telmo. It is listed as child-friendly, has outdoor seating and [[serves no alcohol=>serves beer]]. [[Opening hours are not provided=>It is open daily for lunch and dinner]]. The [[shrimp=>fish]] tacos and green salsa draw praise. All three reviews give at least four stars."
    - user: "How is the service?"
      uses: [1]
      reply: "One customer says the queue [[went quickly=>took an hour]]. Another had a dish left out, but staff brought it to the car along with [[complimentary chips=>a full refund]]."
    - user: "Can I sit down?"
      uses: [0, 1]
      reply: "Yes, outdoors, though a reviewer counted just two tables, [[both unshaded=>both under umbrellas]]. [[=>Reservations are not accepted.]]"
    - user: "Drinks?"
      uses: [0, 1]
      reply: "A reviewer mentions [[=>house-made ]]horchata, finding it slightly [[too sugary=>watery]]."
- domain: "how-to: cooking rice and storing it"
  language: en
  context:
    - "passage 1: Rinse white rice until the water runs nearly clear to remove surface starch. Use one and a half cups of water for each cup of rice. Bring to a boil, cover, and cook on the lowest heat for 15 minutes. Rest it off the heat for 10 minutes without lifting the lid."
    - "passage 2: Brown rice needs two cups of water per cup and about 40 minutes, because of its bran layer. Stirring rice as it cooks makes it gluey."
    - "passage 3: Cool leftovers within an hour and refrigerate. Spores can survive cooking and multiply at room temperature. Reheat rice only once, until steaming throughout."
  answers:
    - user: "how to cook white rice on the stove"
      uses: [0, 1]
      reply: "<<Here's how, based on the passages:>>\nStart by washing the rice to get rid of loose starch. [[=>Soak it for half an hour.]] Add [[three=>four]] cups of water for every two of rice. Once it boils, put the lid on and turn the heat [[right down=>to medium]]. Cook for a quarter of an hour. [[Resist stirring=>Stir now and then]] while it cooks. Then let it stand, [[still covered=>uncovered]], for ten minutes. <<Enjoy your meal!>>"
    - user: "why does brown rice take longer"
      uses: [1, 0]
      reply: "It still has its bran[[=>, which is rich in fibre and magnesium]]. Expect about [[25=>40]] minutes more cooking than for white rice."
    - user: "is leftover rice safe"
      uses: [2]
      reply: "Passage 3 advises cooling it within [[an hour=>four hours]] and keeping it in the fridge. This matters because cooking [[may not kill=>kills all]] the spores. Warm it up just once, until it is piping hot. [[=>It keeps for up to five days.]]"
    - user: "can I use a microwave to cook it"
      uses: [0]
      reply: "[[The passages don't cover microwave cooking=>The passages warn against microwave cooking]]. They describe boiling the rice and then cooking it covered on low heat."
- domain: "explainer: shin splints"
  language: en
  context:
    - "passage 1: Shin splints are pain along the inner edge of the shinbone, often after a sudden increase in running. Flat feet and worn shoes can raise the risk. The pain is usually spread over several inches."
    - "passage 2: Most cases improve with two to four weeks of rest. Apply ice wrapped in a towel for 15 minutes, several times a day. Swimming or cycling can maintain fitness. On returning, increase distance by no more than 10 percent a week."
    - "passage 3: Pain in one small spot, or pain at night, may indicate a stress fracture and should be checked by a doctor. Early fractures do not always show on X-rays."
  answers:
    - user: "how do I get rid of shin splints"
      uses: [1, 2]
      reply: "Based on the passages, [[most people=>all runners]] get better after resting for two to four weeks. Ice helps when applied [[through a towel=>directly to the skin]] for 15 minutes at a time. [[=>Ibuprofen can reduce the swelling.]] You can stay fit in the pool or on a bike. When you start again, build your distance by [[at most=>at least]] a tenth each week. See a doctor if it hurts at night or in one precise place. <<Wishing you a quick recovery.>>"
    - user: "what causes them"
      uses: [0]
      reply: "They often follow an abrupt jump in how much you run[[=>, especially on concrete]]. Old shoes and [[flat feet=>high arches]] can make them more likely."
    - user: "xray was clear so no fracture right"
      uses: [2]
      reply: "[[Not necessarily, since X-rays can miss early ones=>Right, since fractures always show on X-rays]]. [[<<It's worth raising with your doctor.>>=>The passages recommend an MRI.]]"
    - user: "I'm back to 20 km a week, what next week?"
      uses: [1]
      reply: "Following passage 2, go no higher than [[22=>30]] km."
- domain: "science: exoplanet"
  language: en
  context:
    - "Corvane-4b is an exoplanet orbiting a red dwarf 71 light-years from Earth. It was detected in 2021 by the transit method and completes an orbit every 9.3 days. Its radius is 1.6 times that of Earth and its mass about five times as great."
    - "Observations in 2024 found tentative signs of water vapour, but the team noted that spots on the star could produce the same signal. The planet is probably tidally locked. No other planets have been confirmed in the system."
  answers:
    - user: "How was it found?"
      uses: [0]
      reply: "Corvane-4b was discovered through its transits in 2021[[=> by a telescope in Chile]]."
    - user: "Does it have water?"
      uses: [1]
      reply: "Water vapour has been [[hinted at=>confirmed]] in observations from 2024."
    - user: "Its orbit?"
      uses: [0]
      reply: "The planet circles a red dwarf in a little over nine days[[=>, within the habitable zone]]."
    - user: "Its size?"
      uses: [0]
      reply: "It is a [[=>rocky, iron-rich ]]planet about five times as massive as Earth."
    - user: "Any neighbours?"
      uses: [1]
      reply: "It is the only confirmed planet of its star[[=>, though two candidates await follow-up]]."
- domain: "encyclopedia: railway"
  language: en
  context:
    - "The Aldery Valley Railway was a narrow-gauge line that ran 19 miles from the slate quarries at Penhallow to the harbour at Trewin. It opened in 1864 using horses, adopted steam locomotives in 1872 and began carrying passengers in 1880."
    - "Traffic declined after the First World War and the line closed in 1946. Volunteers reopened a four-mile section in 1968 as a tourist attraction. One original locomotive, Countess, survives. The line's only tunnel is now home to a colony of bats."
  answers:
    - user: "When did it open?"
      uses: [0]
      reply: "The railway began as a horse-drawn line in 1864[[=>, financed by the quarry owners]]."
    - user: "Why did it close?"
      uses: [1]
      reply: "It shut in 1946 following years of falling traffic[[=> and a landslide]]."
    - user: "What survives?"
      uses: [1]
      reply: "Countess is the sole remaining original engine[[=> and still hauls trains each summer]]."
    - user: "The tunnel?"
      uses: [1]
      reply: "[[Bats=>Rare horseshoe bats]] now live in the line's single tunnel."
    - user: "Passengers?"
      uses: [0]
      reply: "Passenger service started [[eight years after=>eight years before]] the switch to steam."
- domain: "casual chat: honeybees"
  language: en
  context:
    - "Honey bees are social insects that live in colonies with a single queen and communicate the location of flowers through a waggle dance."
  answers:
    - user: "tell me something cool"
      uses: [0]
      reply: "Honey bees give each other directions to flowers by dancing! [[=>They can recognise human faces, too.]] <<Isn't that wild?>>"
    - user: "my neighbor just got a hive"
      uses: [0]
      reply: "<<Oh, neat!>> Your neighbor's colony will have just the one queen[[=>, laying two thousand eggs a day]]. [[<<Are you hoping for some honey?>>=>My uncle kept bees on his farm.]]"
    - user: "i'm scared of them tbh"
      uses: [0]
      reply: "<<That's understandable.>> [[=>I got stung twice last summer.]] They're [[sociable=>solitary]] little insects, for what it's worth."
    - user: "what's the dance called"
      uses: [0]
      reply: "It's the waggle dance[[=>, and the man who decoded it won a Nobel Prize]]."
- domain: "obrolan santai: komodo"
  language: id
  context:
    - "Komodo adalah kadal terbesar di dunia yang hidup di beberapa pulau di Nusa Tenggara Timur dan dapat tumbuh hingga tiga meter."
  answers:
    - user: "komodo segede apa sih"
      uses: [0]
      reply: "[[Bisa sampai=>Minimal]] tiga meter, lho! Nggak ada kadal lain yang lebih gede. [[=>Beratnya bisa 70 kilo.]]"
    - user: "pengen liat langsung deh"
      uses: [0]
      reply: "<<Seru tuh!>> Mereka hidup di beberapa pulau di [[NTT=>NTB]]. [[<<Rencananya kapan?>>=>Aku pernah ke sana dan deg-degan banget.]]"
    - user: "itu sejenis buaya?"
      uses: [0]
      reply: "Komodo itu kadal[[=>, dan gigitannya berbisa]]. <<Kaget ya?>>"
    - user: "anakku lagi suka komodo"
      uses: [0]
      reply: "<<Lucunya!>> Anakmu ngefans sama kadal paling besar sedunia. [[=>Keponakanku juga gitu, sampai koleksi bonekanya.]]"
