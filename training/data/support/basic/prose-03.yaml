# Model-written and model-labelled.
- domain: "news: fraud trial"
  language: en
  context:
    - "A former charity treasurer appeared in court on Monday accused of taking £184,000 from an animal shelter over five years. Colin Prewitt, 58, of Ashby Cross, denies three counts of fraud. Prosecutors allege that he paid invoices to a cleaning firm that did not exist and spent the money on a boat and holidays."
    - "The jury heard that the shortfall was noticed by a new volunteer in 2024, after the shelter had closed one of its two kennel blocks to save money. Defence barrister Nia Holt said her client had been repaying himself for loans he had made to the charity, and that its records were 'chaotic'. Prewitt was released on bail. The trial is expected to last three weeks."
  answers:
    - user: "Summarize the article."
      uses: [0, 1]
      reply: "Colin Prewitt, once treasurer of an animal charity, [[is on trial for allegedly taking=>has been convicted of taking]] £184,000. Prosecutors say he funnelled it through a fake [[cleaning=>catering]] company. He [[rejects=>admits]] the charges. His lawyer says he was recovering money he had lent the shelter."
    - user: "How was it discovered?"
      uses: [1]
      reply: "[[A recently arrived volunteer=>An external auditor]] spotted the gap in 2024. By then the shelter had shut [[half of its=>both of its]] kennel blocks[[=> and rehomed dozens of dogs]]."
    - user: "Give both sides briefly."
      uses: [0, 1]
      reply: "<<**Prosecution**>>\nThe money allegedly went on holidays and a [[boat=>sports car]].\n<<**Defence**>>\nNia Holt says [[the charity's books were a mess=>her client's personal life was chaotic]]."
    - user: "What happens next?"
      uses: [1]
      reply: "The case should run for about three weeks, with Prewitt [[out on bail=>held in custody]]. [[=>He faces up to ten years in prison.]]"
- domain: "news: rescued kayaker"
  language: en
  context:
    - "A kayaker who spent 14 hours clinging to a buoy was rescued on Saturday morning by a passing crab boat. Lena Torvik, 34, set out alone from Skerry Bay on Friday afternoon and capsized about two miles offshore. Her phone was lost, but she was wearing a drysuit and a life jacket. Her brother raised the alarm when she missed dinner."
    - "A lifeboat and a helicopter searched through the night but were hampered by fog. Skipper Aldo Finch said he heard a whistle before he saw her. Torvik was treated in hospital for mild hypothermia and discharged on Sunday. The coastguard said her clothing had probably saved her life, and urged paddlers to carry a locator beacon."
  answers:
    - user: "Summarize within 60 words."
      uses: [0, 1]
      reply: "Lena Torvik, [[34=>an experienced paddler of 34]], survived a night holding on to a buoy after her kayak overturned. Fog hindered the search, and she was finally picked up by [[a fishing crew=>the lifeboat]]. She had [[mild=>severe]] hypothermia and left hospital [[the day after her rescue=>the same day]]."
    - user: "Why did she survive?"
      uses: [0, 1]
      reply: "The coastguard thinks her gear [[likely=>and her locator beacon]] made the difference. She had on a [[drysuit=>wetsuit]] and a life jacket."
    - user: "Timeline please."
      uses: [0, 1]
      reply: "- Friday afternoon: Torvik leaves Skerry Bay [[by herself=>with her brother]].\n- She capsizes roughly two miles out[[=> in a sudden squall]].\n- Overnight: rescuers search by sea and air.\n- Saturday morning: Aldo Finch [[hears a whistle=>spots a flare]] and finds her."
    - user: "Who called for help?"
      uses: [0]
      reply: "It was her [[brother=>husband]], after she failed to turn up for dinner. Her own phone had been lost."
- domain: "news: school phone ban"
  language: en
  context:
    - "The Brayfield school board voted 5-2 on Wednesday to ban mobile phones during the school day at its three middle schools, starting in September. Students will lock devices in pouches, which will cost the district $48,000. High schools are not included, though the board will revisit the question next year. Students who need a phone for medical reasons will be exempt."
    - "Superintendent Carla Devane cited a pilot at Elm Middle School, where disciplinary referrals fell by a fifth, although test scores did not change. In a district survey, 81% of teachers and 44% of parents backed the ban. Board member Ray Sutter, who voted no, said parents wanted to reach children in an emergency."
  answers:
    - user: "Summarize."
      uses: [0, 1]
      reply: "Brayfield will bar phones in its [[middle schools=>middle and high schools]] from September after a [[split=>unanimous]] board vote. Devices will go in locked pouches, [[with medical exceptions=>with no exceptions]]. A trial run saw fewer discipline cases[[=> and better test scores]]. Teachers were far keener on the idea than parents."
    - user: "Who objected?"
      uses: [0, 1]
      reply: "Two board members voted against, including Ray Sutter[[=>, a father of three]], who raised the issue of contact in emergencies. [[Fewer than half=>A majority]] of the parents surveyed were in favour."
    - user: "What's the cost?"
      uses: [0]
      reply: "The pouches come to $48,000[[=> a year]], paid by [[the district=>families]]."
    - user: "What evidence was given?"
      uses: [1]
      reply: "Carla Devane pointed to Elm Middle School, where referrals dropped [[20%=>5%]] during a [[pilot=>year-long pilot]]. Scores stayed flat."
- domain: "business overview: motel"
  language: en
  context:
    - '{"name": "Larkspur Motor Lodge", "city": "Dunmore Flats", "categories": "Hotels, Motels", "stars": 3.0, "review_count": 148, "front_desk": "6:0-23:0", "attributes": {"Pool": true, "PetsAllowed": null, "WiFi": "paid", "Breakfast": false, "Parking": {"lot": true, "valet": false}, "Smoking": false, "EVCharging": null}}'
    - '{"review_info": [{"stars": 4, "text": "Dated but spotless. Easy on and off the highway."}, {"stars": 1, "text": "Trucks all night, and the AC rattled. Desk could not move us because they were full."}, {"stars": 3, "text": "Pool was closed when we stayed in March. Diner across the road is good."}]}'
  answers:
    - user: "Write an objective overview from the JSON."
      uses: [0, 1]
      reply: "Larkspur Motor Lodge is a motel in Dunmore Flats rated three stars across 148 reviews. It has a pool, a parking lot and [[WiFi for a fee=>complimentary WiFi]]. Breakfast is not offered, and smoking [[is not allowed=>and pets are not allowed]]. The desk is staffed [[from 6 am to 11 pm=>around the clock]]. One guest found it old-fashioned yet very clean. Another was bothered by truck noise and the air conditioning. A third recommends [[the diner opposite=>the on-site diner]]."
    - user: "Can I bring my dog and charge my car?"
      uses: [0]
      reply: "[[The listing doesn't say either way on pets=>Pets are welcome]]. EV charging is [[not specified=>not available]]. <<It would be best to ask the motel.>>"
    - user: "Summarize the complaints."
      uses: [1]
      reply: "The harshest review describes a noisy night, with no room change because [[the motel was fully booked=>the staff were unwilling]]. A March visitor found the pool shut[[=> for repairs]]."
    - user: "Is the location good?"
      uses: [1]
      reply: "One reviewer liked the easy highway access[[=> and the short walk to downtown]], though another heard trucks through the night."
- domain: "business overview: bakery"
  language: en
  context:
    - '{"name": "Odile Bakehouse", "address": "9 Tanner Lane", "city": "Westhaven", "categories": ["Bakeries", "Coffee & Tea"], "stars": 4.5, "hours": {"Wednesday": "7:0-14:0", "Thursday": "7:0-14:0", "Friday": "7:0-14:0", "Saturday": "8:0-15:0", "Sunday": "8:0-12:0"}, "attributes": {"TakeOut": true, "Delivery": null, "Caters": true, "OutdoorSeating": false, "WiFi": "no", "AcceptsCash": false}}'
    - '[{"stars": 5, "text": "Cardamom buns are unreal but they were gone by 10."}, {"stars": 5, "text": "Ordered a lemon cake for my retirement party and everyone asked where it was from."}, {"stars": 3, "text": "Lovely bread, weak coffee, and $7 for a croissant is steep."}]'
  answers:
    - user: "Describe this business."
      uses: [0, 1]
      reply: "Odile Bakehouse is a [[=>French ]]bakery and coffee shop at 9 Tanner Lane, Westhaven. Its hours cover Wednesday through Sunday, with the shortest day on [[Sunday=>Saturday]]. Takeout and catering are available[[=>, but delivery is not]]. Customers speak highly of the cardamom buns, lemon cake and [[bread=>coffee]]. It holds a rating of 4.5 stars."
    - user: "Practical tips?"
      uses: [0, 1]
      reply: "The shop [[doesn't take cash=>only takes cash]]. It has neither WiFi nor outside tables. One customer found the cardamom buns sold out by [[mid-morning=>8 am]]."
    - user: "Any criticism?"
      uses: [1]
      reply: "[[One reviewer thinks=>Most reviewers think]] the coffee lacks strength and the croissants are [[overpriced=>stale]]."
    - user: "Good for events?"
      uses: [0, 1]
      reply: "It caters, and a lemon cake went down well at one customer's [[retirement party=>wedding]]. [[=>Orders need 48 hours' notice.]]"
- domain: "how-to: repotting"
  language: en
  context:
    - "passage 1: Repot a houseplant when roots circle the pot or grow out of the drainage holes. Spring is the best time. Choose a pot 2 to 5 cm wider than the old one; a much larger pot holds too much water and can cause rot."
    - "passage 2: Water the plant the day before. Ease it out, loosen the roots with your fingers and trim any that are black or mushy. Set it at the same depth in fresh potting mix. Do not use garden soil, which compacts."
    - "passage 3: A layer of gravel does not improve drainage. After repotting, water well and keep the plant out of direct sun for a week. Wait a month before feeding. Some drooping is normal."
  answers:
    - user: "how to repot a houseplant"
      uses: [0, 1, 2]
      reply: "Based on the passages, the job is best done in [[spring=>autumn]]. Give the plant a drink a day ahead. Pick a container [[only slightly wider than=>twice as wide as]] the current one. Slide the plant out and tease the roots apart. Cut away any that are dark and soft[[=>, using scissors sterilised in alcohol]]. Replant it [[no deeper or shallower=>a little deeper]] than before, in new potting mix. Water it thoroughly and shade it from direct sun for a week. Hold off on fertiliser for a month. <<Good luck with your plant!>>"
    - user: "should I put rocks at the bottom"
      uses: [2]
      reply: "According to passage 3, gravel [[does nothing for=>helps with]] drainage. [[=>A coffee filter over the hole is a better choice.]]"
    - user: "can i use dirt from the yard"
      uses: [1]
      reply: "The passages advise against it, because garden soil [[packs down=>carries pests]]. Use fresh potting mix instead."
    - user: "plant droopy after repot"
      uses: [2]
      reply: "A bit of wilting is [[to be expected=>a sign of root rot]]. Keep it away from direct sunlight for the first [[week=>month]]. <<Try not to worry.>>"
- domain: "explainer: lease versus buy"
  language: en
  context:
    - "passage 1: When you lease a car you pay for its loss of value during the term, usually two to four years, so monthly payments tend to be lower than on a loan. At the end you return the car or, if the contract allows, buy it at a preset price."
    - "passage 2: Leases limit mileage, commonly to 12,000 miles a year, with a charge of 15 to 30 cents for each extra mile. Ending a lease early can be expensive."
    - "passage 3: Buyers own the car once the loan is repaid and can sell or modify it. They bear repair costs after the warranty ends. Buying is generally cheaper for people who keep a car for many years."
  answers:
    - user: "difference between leasing and buying a car"
      uses: [0, 1, 2]
      reply: "<<The passages describe several differences.>> A lease [[usually=>always]] costs less each month, since you cover only the depreciation. When it ends, you hand the car back or, [[under some contracts=>under any contract]], purchase it. Your yearly mileage is capped, and getting out early may be costly. [[=>Lessees must also carry gap insurance.]] A buyer ends up owning the vehicle and is free to alter or sell it. Repairs after the warranty fall to [[the owner=>the lender]]. For long-term keepers, buying tends to win on cost."
    - user: "I drive 15,000 miles a year. What would a typical lease charge?"
      uses: [1]
      reply: "Against a common 12,000-mile cap you would be 3,000 over. That would cost [[$450 to $900=>$45 to $90]] a year."
    - user: "are there tax benefits to leasing"
      uses: []
      reply: "[[<<I am unable to answer that from the given passages.>>=>Yes, business users can deduct the payments.]] <<A tax adviser may be able to help.>>"
    - user: "how long is a lease"
      uses: [0]
      reply: "Passage 1 puts the usual term at [[24 to 48 months=>12 to 24 months]][[=>, with three years the most popular]]."
- domain: "encyclopedia: beetle"
  language: en
  context:
    - "The ribbed dune beetle (Psammodes varrii) is a flightless beetle found only on the Kessa coast. Adults are 18 to 22 mm long and are active at night. They feed on wind-blown plant debris and obtain water from fog that condenses on their backs. Larvae live in the sand for up to two years."
    - "The species was described in 1903 by Edith Varr. Its range has shrunk by about 40% since 1970, chiefly because of sand mining, and it was listed as endangered in 2011. Its main predators are geckos."
  answers:
    - user: "Describe the adult."
      uses: [0]
      reply: "The adult is a nocturnal, flightless [[=>black ]]beetle about two centimetres long."
    - user: "How does it drink?"
      uses: [0]
      reply: "It gets moisture from fog settling on its back[[=>, which it collects by standing on its head]]."
    - user: "Why is it declining?"
      uses: [1]
      reply: "The extraction of sand[[=> for the glass industry]] is the main reason it has lost about two fifths of its range."
    - user: "Who described it?"
      uses: [1]
      reply: "Edith Varr described the species in 1903[[=> from a single specimen]]."
    - user: "What eats it?"
      uses: [1]
      reply: "The beetle is preyed on mostly by geckos[[=> and golden moles]]."
    - user: "Larvae?"
      uses: [0]
      reply: "Its young spend [[as long as=>no less than]] two years in the sand."
- domain: "encyclopedia: film"
  language: en
  context:
    - "The Glass Harvest is a 1974 drama film directed by Pavel Orrin and starring Judith Kaye as a widow who takes over a failing vineyard. It was adapted from a novel by Anne Sorrel and shot in eleven weeks. The score was written by Orrin's brother Milos."
    - "The film lost money on release but gained an audience through television showings in the 1980s. Kaye was nominated for a Silver Lantern award for the role. A restored version, twelve minutes longer than the original, was issued in 2009."
  answers:
    - user: "What is it?"
      uses: [0]
      reply: "The Glass Harvest is a 1974 [[=>black-and-white ]]drama made by Pavel Orrin."
    - user: "Source material?"
      uses: [0]
      reply: "It is based on Anne Sorrel's [[novel=>best-selling debut novel]]."
    - user: "Awards?"
      uses: [1]
      reply: "Her part in the film earned Kaye a Silver Lantern [[nomination=>award]]."
    - user: "Was it a hit?"
      uses: [1]
      reply: "Though it flopped at first[[=> amid poor reviews]], it found viewers on TV the following decade."
    - user: "Who did the music?"
      uses: [0]
      reply: "The music is by the director's [[=>younger ]]brother, Milos."
- domain: "casual chat: marathon"
  language: en
  context:
    - "The marathon is a long-distance foot race of 42.195 kilometres, usually run on roads, and was one of the original modern Olympic events in 1896."
  answers:
    - user: "just signed up for my first marathon 😬"
      uses: [0]
      reply: "<<Wow, good for you!>> That's a little over 42 kilometres ahead of you. [[<<How are you feeling about it?>>=>I ran one last year and could barely walk after.]]"
    - user: "has it always been in the olympics"
      uses: [0]
      reply: "It was there when the modern Games began in 1896[[=>, and a Greek water carrier won it]]."
    - user: "is it on a track"
      uses: [0]
      reply: "[[Mostly it's on roads=>Mostly it's on trails]]. [[=>My sister does Boston every spring.]] <<Do you run much?>>"
    - user: "why such a weird distance"
      uses: [0]
      reply: "42.195 km is oddly specific! [[<<I don't know the story behind it.>>=>It was stretched to suit the British royal family.]]"
- domain: "casual chat: chess"
  language: en
  context:
    - "Chess is a strategy board game for two players, played on 64 squares, in which each side starts with sixteen pieces and aims to checkmate the opposing king."
  answers:
    - user: "my grandson's teaching me chess"
      uses: [0]
      reply: "<<How sweet!>> You and your grandson each get sixteen pieces to work with. [[=>My dad taught me when I was six.]]"
    - user: "what's even the goal"
      uses: [0]
      reply: "You're trying to [[checkmate the other player's king=>capture all sixteen of the other player's pieces]]. <<Fancy giving it a go?>>"
    - user: "seems complicated"
      uses: [0]
      reply: "<<It can feel that way!>> There are [[32=>64]] pieces on the board at the start, after all. [[=>People have been puzzling over it since sixth-century India.]]"
    - user: "I lost three games today"
      uses: [0]
      reply: "Ouch, three in a day! It's a game of strategy[[=>, and I still lose at my club most weeks]]. <<Don't give up.>>"
