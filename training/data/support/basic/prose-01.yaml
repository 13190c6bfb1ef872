# Model-written and model-labelled.
- domain: "news: bridge closure"
  language: en
  context:
    - "The Harlow Street bridge in Denmoor will close to cars for up to nine months from 4 March after inspectors found corrosion in two of its six support cables, the council said on Tuesday. Pedestrians and cyclists will still be able to cross. Repairs are expected to cost £3.2 million, half of which will come from a regional transport fund."
    - "Council engineer Alma Reyce said there was no immediate risk of collapse. Shop owners on the east bank said they feared losing trade, and one, baker Tom Ferrin, called for a cut in business rates. The council said it would consider the request. The number 12 bus will be diverted via Mill Road, adding about ten minutes to journeys."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "<<Here is a summary of the article:>>\nDenmoor's Harlow Street bridge will shut to [[cars=>all users]] from 4 March because [[a third=>all six]] of its cables are corroded. The work could last [[as long as=>at least]] nine months and is expected to cost £3.2 million. Traders on the east bank worry about their takings, and the council [[will look at a plea for=>has agreed to]] lower business rates."
    - user: "Summarize in two sentences."
      uses: [0, 1]
      reply: "Corroded cables are forcing a [[=>century-old ]]bridge in Denmoor to close to cars, with a regional fund paying [[£1.6 million of=>all of]] the repair bill. [[Engineer Alma Reyce=>Baker Tom Ferrin]] said it is not about to fall down."
    - user: "What does this mean for commuters?"
      uses: [0, 1]
      reply: "Drivers will lose the crossing in early March, while people on foot or on bikes can keep using it. Passengers on the number 12 face a detour along [[Mill Road=>Harlow Street]] of roughly ten extra minutes. [[=>A free shuttle will run at peak times.]]"
    - user: "tl;dr"
      uses: [0, 1]
      reply: "A bridge is closing for repairs after [[an inspection=>a driver's complaint]] turned up corrosion. Local shopkeepers [[are afraid of losing customers=>have already lost trade]]."
- domain: "business overview: noodle bar"
  language: en
  context:
    - '{"name": "Pell Street Noodle Bar", "city": "Santa Orla", "categories": "Noodles, Taiwanese", "stars": 4.0, "hours": {"Tuesday": "11:30-21:0", "Wednesday": "11:30-21:0", "Thursday": "11:30-21:0", "Friday": "11:30-22:30", "Saturday": "12:0-22:30"}, "attributes": {"Reservations": false, "OutdoorSeating": null, "WiFi": "free", "TakeOut": true, "Parking": {"street": true, "lot": false, "valet": false}, "Music": null}}'
    - '{"reviews": [{"stars": 5, "text": "Beef noodle soup was rich and the noodles are pulled by hand. Our server kept the tea coming."}, {"stars": 2, "text": "Waited 40 minutes on a Friday and the dumplings came out cold."}, {"stars": 4, "text": "Tiny room, fair prices. Try the cucumber salad."}]}'
  answers:
    - user: "Write an objective overview of this business from the data."
      uses: [0, 1]
      reply: "Pell Street Noodle Bar is a [[=>family-run ]]Taiwanese restaurant in Santa Orla with a four-star rating. Its listed hours run Tuesday to [[Saturday=>Sunday]], with a later 10:30 pm close on Fridays and Saturdays. It offers takeout and free WiFi but does not take reservations[[=> or have outdoor seating]]. Reviewers praise the beef noodle soup and the [[cucumber salad=>dumplings]]. [[One diner=>Several diners]] reported a long wait and cold food."
    - user: "Describe the amenities."
      uses: [0]
      reply: "Guests can get online at no charge and order food to go. Parking is [[on the street=>in a private lot]]. [[The record does not say whether there is music=>No music is played]]."
    - user: "What do customers think?"
      uses: [1]
      reply: "Opinion is mostly favourable, with [[two of three=>all three]] reviewers giving four stars or more. One liked the hand-pulled noodles and steady tea refills, and another found the place [[small but reasonably priced=>spacious but pricey]]. The unhappy guest waited 40 minutes on a Friday[[=> and was refused a refund]]."
    - user: "Write a short listing."
      uses: [0, 1]
      reply: "<<## Overview>>\nThis Santa Orla noodle spot opens at 11:30 am from Tuesday to Friday and at [[noon=>10 am]] on Saturday. [[Tables cannot be booked=>Booking ahead is recommended]]. [[=>Vegan options are plentiful.]]"
- domain: "how-to: cast iron"
  language: en
  context:
    - "passage 1: To restore a rusty cast iron pan, scrub it with steel wool and warm soapy water until you reach bare metal. Rinse and dry it thoroughly, then set it over a low flame for a few minutes to drive off any moisture."
    - "passage 2: Rub a thin layer of vegetable oil over the whole pan, including the handle, and wipe off the excess. Too much oil leaves a sticky surface. Bake upside down at 450°F for one hour, with foil on the rack below to catch drips. Let it cool in the oven."
    - "passage 3: Never put cast iron in the dishwasher. Acidic foods such as tomatoes may damage new seasoning if simmered for a long time."
  answers:
    - user: "how to restore a rusty cast iron skillet"
      uses: [0, 1]
      reply: "<<Based on the passages, here are the steps:>>\n1. Scour the rust off with steel wool and [[warm, soapy water=>white vinegar]].\n2. Rinse it and dry it well.\n3. Warm it briefly over [[gentle=>high]] heat.\n4. Coat it lightly with vegetable oil, [[handle and all=>avoiding the handle]].\n5. Bake it face down for an hour at [[450°F=>450°C]].\n6. Leave it in the oven to cool. [[=>Repeat the process three times for the best finish.]]\n<<I hope this helps!>>"
    - user: "why is my pan sticky after seasoning"
      uses: [1]
      reply: "According to passage 2, stickiness comes from [[using more oil than needed=>baking at too low a temperature]]. Apply only a thin film and wipe away the rest."
    - user: "can I cook tomatoes in cast iron"
      uses: [2]
      reply: "Based on the passages, a long simmer of tomatoes [[can harm=>will always strip]] fresh seasoning, since they are acidic. [[=>They can also give the food a metallic taste.]]"
    - user: "is flaxseed oil best for seasoning?"
      uses: [1]
      reply: "The passages do not compare oils. [[They mention only vegetable oil=>They recommend vegetable oil for its high smoke point]]. <<I am therefore unable to say whether flaxseed is better.>>"
- domain: "encyclopedia: lake"
  language: en
  context:
    - "Lake Orvane is a glacial lake in the Tessary highlands, lying 1,840 metres above sea level. It covers 14 square kilometres and reaches a depth of 112 metres. The lake is fed by three streams and drains south through the River Ulm. It usually freezes from December to March."
    - "The surveyor Henrik Dalsa mapped the lake in 1871. Brown trout were introduced in the 1920s and have since displaced the native char from shallow water. The surrounding valley became a nature reserve in 1978, and motorboats have been banned since 1990."
  answers:
    - user: "State a fact about who mapped the lake."
      uses: [1]
      reply: "Lake Orvane was charted in 1871 by the [[=>Norwegian ]]surveyor Henrik Dalsa."
    - user: "How deep is it?"
      uses: [0]
      reply: "The glacial lake is 112 metres deep at its deepest[[=>, making it the deepest in the Tessary highlands]]."
    - user: "What fish live there?"
      uses: [1]
      reply: "Brown trout, brought in during the 1920s[[=> for sport fishing]], have pushed the indigenous char out of the shallows."
    - user: "Is it protected?"
      uses: [1]
      reply: "The valley gained reserve status in 1978, and a ban on motorboats followed [[twelve years later=>twelve years later after a fuel spill=>two years later]]."
    - user: "Where does the water go?"
      uses: [0]
      reply: "Its outflow is the River Ulm, which leaves to the south[[=> through a limestone gorge]]."
- domain: "casual chat: octopus"
  language: en
  context:
    - "The octopus is a soft-bodied, eight-limbed mollusc that can squeeze through very small gaps and expels ink to escape predators."
  answers:
    - user: "I saw an octopus at the aquarium today!"
      uses: [0]
      reply: "<<Oh, how fun!>> They're so squishy that they can slip through tiny openings. [[<<Did you see it move around?>>=>I once watched one escape from a jar on a diving trip.]]"
    - user: "how do they avoid getting eaten"
      uses: [0]
      reply: "They squirt ink to make a getaway[[=>, and they can change colour too]]. <<Pretty clever, right?>>"
    - history: ["Are they fish?", "Good question!"]
      user: "so what are they"
      uses: [0]
      reply: "They're actually molluscs, with eight limbs[[=> and three hearts]]. [[=>My kids are obsessed with them.]]"
    - user: "They kind of creep me out"
      uses: [0]
      reply: "<<Ha, that's fair!>> [[<<Is it the way they look?>>=>I had nightmares about them as a kid.]] They do have soft bodies and eight arms."
- domain: "science abstract: sleep and memory"
  language: en
  context:
    - "We randomly assigned 96 adults aged 60 to 75 to a 30-minute afternoon nap or quiet rest, five days a week for eight weeks. Word recall improved by 11% in the nap group and 4% in the rest group. There was no difference between the groups in reaction time or mood."
    - "Night-time sleep, measured by wrist sensors, was not shortened by napping. The benefit was larger among participants who slept less than six hours a night, although this analysis was not planned in advance. Participants were not followed after the trial, so it is unknown whether the gains persist."
  answers:
    - user: "Give the main finding as one claim."
      uses: [0]
      reply: "Half-hour naps improved older adults' memory for words more than quiet rest did[[=>, by strengthening activity in the hippocampus]]."
    - user: "Did naps hurt night sleep?"
      uses: [1]
      reply: "Wrist-worn [[sensors=>sensors and sleep diaries]] showed that nappers slept no less at night."
    - user: "Summarise the study."
      uses: [0, 1]
      reply: "In an eight-week [[randomised=>double-blind randomised]] trial, 96 older people either napped or rested. Recall rose [[seven points more=>eleven points more]] with naps, while mood and reaction time [[were alike in both groups=>also improved more]]. Short sleepers seemed to gain most. [[Nobody knows yet whether the effect lasts=>The gains persisted after the trial]]."
    - user: "Who took part?"
      uses: [0]
      reply: "The participants were 96 [[=>healthy, retired ]]adults between 60 and 75 years old."
- domain: "news: football manager"
  language: en
  context:
    - "Carrow Athletic have dismissed manager Ines Valdrum after a run of seven matches without a win left them 18th in the league, two points above the relegation zone. Valdrum, 47, joined from Port Selby in 2023 and led the club to a cup semi-final in her first season. Her contract had 14 months to run."
    - "Assistant coach Danny Okoro will take charge of Saturday's home match against Wexcombe. Chairman Paul Strand thanked Valdrum and said the decision had been 'the hardest of my time here'. Local media have linked former captain Luis Amaro with the job, but the club declined to comment. A supporters' group said the board, not the manager, was to blame for selling striker Ben Tully in January."
  answers:
    - user: "Summarize the following news within 70 words."
      uses: [0, 1]
      reply: "Carrow Athletic sacked Ines Valdrum after seven [[winless games=>straight defeats]] left them [[just above=>inside]] the drop zone. Her assistant, Danny Okoro, will lead the side against Wexcombe on Saturday. Ex-captain Luis Amaro [[is rumoured to be a candidate=>has been named as her successor]]. A fans' group blamed the board for selling a striker[[=> for a record fee]]."
    - user: "What did she achieve?"
      uses: [0]
      reply: "After arriving from [[Port Selby=>Wexcombe]] in 2023, Valdrum took the team to [[the last four of a cup=>a cup final]] in her debut campaign. She leaves with over a year left on her deal[[=> and will receive a full pay-off]]."
    - user: "How did people react?"
      uses: [1]
      reply: "[[Chairman Paul Strand=>Danny Okoro]] called it his toughest decision at the club. A supporters' group pointed the finger at [[the directors=>the manager]] over January's sale of Ben Tully. [[=>Valdrum said she was proud of her players.]]"
    - user: "Headline and one line please."
      uses: [0]
      reply: "### Carrow [[part ways with Valdrum=>boss Valdrum resigns]]\nThe 47-year-old goes with the club in 18th place."
- domain: "business overview: garage"
  language: en
  context:
    - '{"name": "Brindle Auto Care", "address": "418 Quarry Ave", "city": "Fenwick Falls", "categories": ["Auto Repair", "Tires"], "business_stars": 3.5, "review_count": 62, "hours": {"Mon-Fri": "7:30-17:30", "Sat": "8:0-12:0", "Sun": "closed"}, "attributes": {"ByAppointmentOnly": false, "AcceptsCreditCards": true, "WiFi": "no", "WheelchairAccessible": null, "LoanerCars": null}}'
    - '"review_info": [{"stars": 5, "date": "2025-11-02", "text": "Marco found the leak two other shops missed and charged less than the quote."}, {"stars": 1, "date": "2025-12-14", "text": "Car was promised for Tuesday, got it Friday. Nobody returned my calls."}, {"stars": 4, "date": "2026-01-08", "text": "Four tires fitted in under an hour. Waiting room is freezing."}]'
  answers:
    - user: "Write an overview based only on the structured data."
      uses: [0, 1]
      reply: "Brindle Auto Care, at 418 Quarry Ave in Fenwick Falls, handles repairs and tires[[=> for domestic and imported cars]]. It averages three and a half stars over 62 reviews. The shop is open on weekdays and Saturday [[mornings=>afternoons]]. [[Appointments are not required=>Visits are by appointment only]], and credit cards are accepted. One customer credited Marco[[=>, the owner,]] with finding a leak that others had missed. Another got their car back [[three days=>a week]] late."
    - user: "Is it accessible, and can I work while I wait?"
      uses: [0, 1]
      reply: "[[Wheelchair access is not specified=>The shop is not wheelchair accessible]]. There is [[no=>free]] WiFi, and one reviewer found the waiting room [[very cold=>very noisy]]."
    - user: "Pros and cons?"
      uses: [1]
      reply: "<<**Pros**>>\n- One bill came in [[below=>exactly at]] the estimate.\n- A set of tires was fitted within an hour.\n<<**Cons**>>\n- One customer's calls went unreturned[[=> and the repair later failed]]."
    - user: "What is the latest review?"
      uses: [1]
      reply: "The newest of the reviews shown, from [[January 2026=>August 2026]], gives [[four stars=>five stars]] and mentions a quick tire fitting."
- domain: "explainer: credit scores"
  language: en
  context:
    - "passage 1: Credit utilization is the share of your available revolving credit that you are using. Many lenders like to see it below 30 percent. Closing an old card reduces your available credit and can push utilization up."
    - "passage 2: A hard inquiry happens when a lender checks your file after you apply for credit. It may lower your score by a few points and stays on the report for two years. Checking your own score is a soft inquiry and has no effect."
    - "passage 3: Payment history is the largest factor in most scoring models. A payment is generally not reported as late until it is 30 days overdue, though the issuer may charge a fee straight away."
  answers:
    - user: "what affects my credit score"
      uses: [0, 1, 2]
      reply: "<<Based on the passages, several things matter.>> In most models, the thing that counts most is [[whether you pay on time=>credit utilization]][[=>, at about 35 percent of the score]]. How much of your available credit you use also plays a part. Many lenders prefer that to stay [[under=>above]] 30 percent. Shutting an old card can raise the ratio, because you have less credit available. Applying for credit can bring a hard inquiry, which [[might cost you=>always costs you]] a few points. It remains visible for two years. <<Keeping these points in mind should help.>>"
    - user: "does checking my own score hurt it"
      uses: [1]
      reply: "No, looking at it yourself [[does no harm at all=>costs only a few points]], as it counts as a soft inquiry (passage 2). [[=>You are entitled to one free report a year.]]"
    - user: "I paid 5 days late. What happens?"
      uses: [2]
      reply: "At five days it [[normally wouldn't be=>will be]] reported as late, since the usual threshold is 30 days. [[You could still be hit with a fee=>The issuer cannot charge a fee before then]]."
    - user: "I owe 2,000 on a 5,000 limit. Is that okay?"
      uses: [0]
      reply: "That works out at [[40=>25]] percent utilization. Many lenders like to see less than 30 percent, which for you means owing under [[1,500=>1,800]]."
- domain: "obrolan santai: angklung"
  language: id
  context:
    - "Angklung adalah alat musik bambu dari Jawa Barat yang dibunyikan dengan cara digoyangkan, dan setiap angklung menghasilkan satu nada."
  answers:
    - user: "eh angklung tuh dari mana sih"
      uses: [0]
      reply: "Dari Jawa Barat, bahannya bambu. [[<<Kamu pernah coba main?>>=>Aku dulu ikut ekskulnya waktu SD.]]"
    - user: "susah ga maininnya"
      uses: [0]
      reply: "Cara bunyiinnya tinggal [[digoyang=>dipukul]] aja. Satu angklung cuma ngeluarin satu nada[[=>, dan satu set isinya 31 buah]]."
    - user: "Aku suka banget suaranya"
      uses: [0]
      reply: "<<Wah, seleramu bagus!>> Suara itu asalnya dari bambu yang digoyangkan, lho. [[=>UNESCO juga udah mengakuinya sebagai warisan dunia.]]"
    - user: "besok aku mau nonton konser angklung"
      uses: [0]
      reply: "<<Asyik banget!>> [[=>Bulan lalu aku juga nonton di Bandung.]] Selamat menikmati musik bambu asal Jawa Barat itu besok!"
- domain: "casual chat: jazz"
  language: en
  context:
    - "Jazz is a music genre that originated in the African-American communities of New Orleans in the late 19th and early 20th centuries, with roots in blues and ragtime."
  answers:
    - user: "Been getting into jazz lately"
      uses: [0]
      reply: "<<Nice!>> It grew out of blues and ragtime. [[<<What got you started?>>=>I play a bit of saxophone myself.]]"
    - user: "where did it come from?"
      uses: [0]
      reply: "It got its start among Black communities in New Orleans[[=>, then spread north to Chicago]]."
    - user: "Is it really old?"
      uses: [0]
      reply: "It goes back to the [[late 1800s and early 1900s=>late 1700s and early 1800s]]. [[=>My grandfather had a whole shelf of the early records.]]"
    - user: "I'm off to New Orleans in May"
      uses: [0]
      reply: "<<Lucky you!>> You'll be spending part of May in the birthplace of jazz[[=> and of Louis Armstrong]]. <<Have a great time!>>"
