# Model-written and model-labelled.
- domain: "news: warehouse fire"
  language: en
  context:
    - "About 60 firefighters spent six hours tackling a blaze at a carpet warehouse in Eastmere on Sunday night. Crews were called at 9.20pm by a security guard, who was later treated at the scene for smoke inhalation. No one else was hurt. Forty nearby homes were evacuated as a precaution, and residents spent the night in a school hall before returning on Monday."
    - "Station commander Ruth Obane said the roof had partly collapsed but crews had stopped the flames reaching a neighbouring paint store. The cause is not yet known, and police said it was too early to say whether it was suspicious. The owner, Loomis Floors, which employs 85 people, said it hoped to resume deliveries from another site within two weeks."
  answers:
    - user: "Summarize the news."
      uses: [0, 1]
      reply: "A Sunday night fire at an Eastmere carpet warehouse took some [[60=>85]] firefighters six hours to deal with. The guard who raised the alarm was [[treated on the spot=>taken to hospital]] after breathing in smoke. [[Forty households=>Forty people]] were moved out overnight. The fire [[was kept away from=>spread to]] a paint store next door. [[How it began remains unclear=>Police are treating it as suspicious]]."
    - user: "One-sentence summary."
      uses: [0, 1]
      reply: "Loomis Floors [[hopes to be=>has promised to be]] delivering again within a fortnight after a fire brought down [[part=>all]] of its warehouse roof."
    - user: "Key points as bullets."
      uses: [0, 1]
      reply: "<<Key points:>>\n- The call came at 9.20 on Sunday [[evening=>morning]].\n- [[One person was=>Two people were]] hurt.\n- Evacuees sheltered in a [[school=>church]] and went home the next day.\n- The company has 85 staff[[=>, whose jobs are now at risk]]."
    - user: "What did officials say?"
      uses: [1]
      reply: "Ruth Obane, the [[station commander=>police spokeswoman]], reported a partial roof collapse[[=> and praised her crews' bravery]]. Police would not yet be drawn on whether foul play was involved."
- domain: "news: company earnings"
  language: en
  context:
    - "Bicycle maker Velmont reported on Thursday that annual revenue rose 8% to €540 million, but net profit fell to €21 million from €34 million as it discounted unsold stock. Electric bikes made up 46% of sales, up from 39%. Sales grew in Germany and Poland and declined in France."
    - "Chief executive Sanne Brouck said the company would close its Lille assembly plant by next June, affecting 220 workers, some of whom may be offered jobs in Ghent. Unions called the move premature and said they would ballot members on a strike. The dividend was held at 40 cents a share. Velmont shares fell 6% in morning trading before recovering to end the day 1% lower."
  answers:
    - user: "Summarize in under 80 words."
      uses: [0, 1]
      reply: "Velmont sold more but earned less last year, as [[price cuts on surplus stock=>rising battery costs]] pulled profit down [[by €13 million=>by €21 million]]. E-bikes now bring in [[nearly half=>more than half]] of sales. The firm plans to shut its plant in [[Lille=>Ghent]], and unions [[will hold a strike vote=>have called a strike]]."
    - user: "What matters for investors?"
      uses: [0, 1]
      reply: "Turnover reached €540 million, an 8% gain[[=> that beat analysts' forecasts]]. The payout to shareholders is [[unchanged=>being cut]] at 40 cents. The stock closed down [[1%=>6%]]."
    - user: "What happens to the workers?"
      uses: [1]
      reply: "The closure, due by next June, affects 220 people. [[Some could be=>All will be]] offered work in Ghent. [[The unions think the decision is too hasty=>Brouck admitted that the decision was premature]]."
    - user: "Where did it do well?"
      uses: [0]
      reply: "According to the report, the German and [[Polish=>French]] markets both expanded[[=>, helped by government subsidies]]."
- domain: "business overview: salon"
  language: en
  context:
    - '{"name": "Juniper & Ash Salon", "city": "Marlow Springs", "state": "OR", "categories": "Hair Salons, Nail Salons", "stars": 4.5, "hours": {"Monday": null, "Wednesday": "10:0-19:0", "Thursday": "10:0-19:0", "Friday": "9:0-17:0", "Saturday": "9:0-15:0"}, "attributes": {"ByAppointmentOnly": true, "GoodForKids": false, "BikeParking": true, "BusinessParking": {"garage": false, "street": null, "lot": true}, "WiFi": null, "PriceRange": 3}}'
    - '[{"stars": 5, "text": "Noor fixed a box dye disaster in one visit. They offered me tea."}, {"stars": 5, "text": "Calm place, and my gel manicure lasted three weeks."}, {"stars": 3, "text": "Good cut, but I was charged $25 for cancelling an earlier visit and nobody had warned me."}]'
  answers:
    - user: "Write an objective overview."
      uses: [0, 1]
      reply: "Juniper & Ash Salon provides hair and [[nail=>skin care]] services in Marlow Springs, Oregon, and holds 4.5 stars. Clients [[must book ahead=>can walk in]]. It has a parking lot and space for bikes[[=>, but no street parking]]. The salon is listed as [[not suited to=>welcoming to]] children. Reviewers mention a successful colour repair by Noor and a manicure that held up for three weeks. One was unhappy about [[an unexpected cancellation fee=>an uneven cut]]. Overall, the feedback leans positive."
    - user: "When is it open?"
      uses: [0]
      reply: "It stays open until [[7 pm=>9 pm]] on Wednesdays and Thursdays. Fridays and Saturdays start at nine, with the earliest finish on [[Saturday=>Friday]]. [[No hours are given for Monday=>Monday hours are 10 am to 7 pm]]."
    - user: "What's the experience like?"
      uses: [0, 1]
      reply: "One guest describes the place as calm, and another was offered [[tea=>wine]]. [[It is unclear whether there is WiFi=>WiFi is not available]]."
    - user: "Short blurb."
      uses: [0, 1]
      reply: "This [[well-rated=>award-winning]] Marlow Springs salon does hair and nails by appointment[[=> using organic products]]. <<Read on for more.>>"
- domain: "business overview: taproom"
  language: en
  context:
    - '{"name": "Copper Heron Taproom", "address": "77 Wharf Rd", "city": "Port Ansel", "categories": ["Breweries", "Pizza"], "stars": 3.5, "hours": {"Thursday": "16:0-23:0", "Friday": "16:0-1:0", "Saturday": "12:0-1:0", "Sunday": "12:0-20:0"}, "attributes": {"DogsAllowed": true, "OutdoorSeating": true, "Delivery": false, "HappyHour": null, "GoodForGroups": true, "Ambience": {"casual": true, "romantic": false, "trendy": null}, "Music": {"live": false, "dj": null}}}'
    - '{"reviews": [{"stars": 4, "text": "Great smoked porter, and the deck looks right over the harbor."}, {"stars": 2, "text": "One bartender for a full house. Pizza was burnt, though they did replace it."}, {"stars": 4, "text": "Trivia on Thursday is a blast. Gets loud."}]}'
  answers:
    - user: "Give an overview of this business."
      uses: [0, 1]
      reply: "Copper Heron Taproom is a [[relaxed=>romantic]] brewery and pizza spot on Wharf Road in Port Ansel. It lists hours on [[four=>six]] days a week and runs until 1 am on Friday and Saturday nights. Dogs and groups are welcome, and there is seating outside[[=> with live music]]. A reviewer singles out the smoked porter and the harbor view. Another felt it was short-staffed and received a burnt pizza, which [[was replaced=>staff refused to replace]]."
    - user: "Do they deliver or have a happy hour?"
      uses: [0]
      reply: "They [[don't deliver=>deliver locally]]. [[The data has no information on a happy hour=>They don't run a happy hour]]."
    - user: "Good for a quiet Thursday?"
      uses: [0, 1]
      reply: "Probably not, as one reviewer mentions Thursday [[trivia=>karaoke]] and says it gets loud. Doors open at [[4 pm=>noon]] that day."
    - user: "Summarize ratings."
      uses: [0, 1]
      reply: "The business has 3.5 stars overall. Of the three reviews shown, [[two give four stars and one gives two=>two give two stars and one gives four]]. [[=>Ratings have been improving lately.]]"
- domain: "how-to: bleeding radiators"
  language: en
  context:
    - "passage 1: A radiator that is cold at the top and warm at the bottom probably has trapped air. One that is cold at the bottom is more likely to contain sludge and may need flushing by a professional."
    - "passage 2: Turn the heating off and let the radiators cool. Hold a cloth under the bleed valve and turn the key a quarter turn anticlockwise. You will hear hissing. Close the valve as soon as water runs steadily. In a two-storey house, begin downstairs with the radiator furthest from the boiler."
    - "passage 3: Afterwards, check the boiler gauge. When cold it should read between 1 and 1.5 bar. If it is lower, top up using the filling loop as the boiler manual describes."
  answers:
    - user: "how do you bleed a radiator"
      uses: [1, 2]
      reply: "<<Based on the given passages, here is what to do.>> First, [[switch off the heating and wait for things to cool=>run the heating until the radiators are hot]]. If you have two floors, start on the [[lower=>upper]] one, at the radiator most distant from the boiler. Put a cloth beneath the valve. Open it by a quarter turn [[anticlockwise=>clockwise]]. [[=>A flat screwdriver works if you have lost the key.]] You should hear a hiss. Shut the valve once there is a steady flow of water. Finally, make sure the cold boiler shows 1 to 1.5 bar."
    - user: "radiator cold at bottom why"
      uses: [0]
      reply: "Passage 1 suggests [[sludge=>trapped air]] is the likelier cause. It [[might need=>always needs]] a professional flush[[=>, which costs around £400]]."
    - user: "gauge says 0.6 after bleeding"
      uses: [2]
      reply: "That is [[below=>within]] the recommended cold range. Add water through the filling loop, following your boiler's manual."
    - user: "how often should I bleed them"
      uses: [0]
      reply: "[[The passages give no schedule=>The passages recommend once a year, before winter]]. They do say that a cold top with a warm bottom is a likely sign of air."
- domain: "explainer: tides"
  language: en
  context:
    - "passage 1: Tides are caused mainly by the Moon's gravity, with the Sun contributing a little under half as much. Most coasts have two high tides in each lunar day, which lasts 24 hours and 50 minutes."
    - "passage 2: Spring tides have the greatest range and occur around the new and full moon, when the Sun and Moon line up. The name has nothing to do with the season. Neap tides, with the smallest range, occur at the quarter moons."
    - "passage 3: Local geography matters. Funnel-shaped bays can amplify the tide, while nearly enclosed seas have very little. Strong onshore winds can push water above predicted levels."
  answers:
    - user: "explain why tides vary"
      uses: [0, 1, 2]
      reply: "Based on the passages, the [[Moon=>Sun]] is the chief driver of the tides. When the Sun and Moon are aligned, at new and full moon, the range is at its [[widest=>narrowest]]. These are called spring tides[[=>, from an old word meaning to leap]]. At the quarter moons come the gentler neap tides. The shape of the coast also has an effect. A bay that narrows like a funnel can magnify the tide[[=>, as in the Bay of Fundy]]. Almost landlocked seas barely have one. Wind blowing [[towards=>away from]] the land can lift the water higher than forecast."
    - user: "do spring tides happen only in spring"
      uses: [1]
      reply: "No, the name is unrelated to the time of year. They come around each [[new and full moon=>quarter moon]]."
    - user: "how many high tides a day"
      uses: [0]
      reply: "[[Most=>All]] coastlines get two per lunar day, a period [[50 minutes longer=>50 minutes shorter]] than an ordinary day."
    - user: "does the sun matter"
      uses: [0]
      reply: "Yes, though its effect is slightly less than half of the Moon's[[=> because it is so much farther away]]. <<I hope that answers your question.>>"
- domain: "encyclopedia: composer"
  language: en
  context:
    - "Marta Ilvesk (1888–1961) was a composer and teacher born in the port of Sarnu. She studied piano at the Velden Conservatory and wrote four symphonies, two operas and some ninety songs. Her second opera, The Ferryman's Daughter, was first staged in 1927 and ran for 40 performances."
    - "Ilvesk emigrated to Canada in 1940 and taught harmony in Halifax until 1955. She stopped composing after her husband's death in 1949. Her manuscripts, long thought lost, were found in a library basement in 1994, prompting the first recordings of the symphonies."
  answers:
    - user: "Where was she born?"
      uses: [0]
      reply: "Marta Ilvesk was born in Sarnu in 1888[[=> to a family of shipbuilders]]."
    - user: "A claim about her opera."
      uses: [0]
      reply: "The Ferryman's Daughter, her second [[opera=>opera and her only comedy]], had its premiere in 1927."
    - user: "What did she do abroad?"
      uses: [1]
      reply: "After moving to Canada in 1940[[=> to escape the war]], she worked as a harmony teacher in Halifax."
    - user: "How was her work rediscovered?"
      uses: [1]
      reply: "Her manuscripts [[turned up=>were found by a student]] in the basement of a library [[33=>23]] years after her death."
    - user: "Her training?"
      uses: [0]
      reply: "Ilvesk trained as a pianist at the Velden Conservatory[[=>, graduating with honours]]."
    - user: "Did she compose to the end?"
      uses: [0, 1]
      reply: "She gave up writing music once she was widowed in 1949, leaving four symphonies and about ninety [[=>folk ]]songs."
- domain: "science: soil bacterium"
  language: en
  context:
    - "Terrabacter lucens strain K4 was isolated from soil at a disused textile mill. In laboratory cultures at 30 °C it broke down 62% of a polyester film in six weeks. Activity fell sharply below 15 °C. The strain had no effect on polyethylene."
    - "Two secreted enzymes, LucA and LucB, were identified. Deleting the gene for LucA abolished degradation, whereas deleting the gene for LucB only slowed it. The authors caution that the strain has not been tested outdoors and that the breakdown products have not been assessed for toxicity."
  answers:
    - user: "State the origin."
      uses: [0]
      reply: "Strain K4 came from the ground at an abandoned textile mill[[=> in northern Italy]]."
    - user: "State the main result."
      uses: [0]
      reply: "In the lab, K4 degraded over half of a polyester film within six weeks[[=>, faster than any known bacterium]]."
    - user: "Which enzyme is essential?"
      uses: [1]
      reply: "The bacterium cannot break down the film without [[LucA=>LucB]], [[an enzyme it secretes=>a zinc-dependent enzyme it secretes]]."
    - user: "Is it safe to use?"
      uses: [1]
      reply: "[[Whether its breakdown products are toxic has yet to be studied=>Its breakdown products were assessed and are not toxic]]."
    - user: "What are its limits?"
      uses: [0]
      reply: "K4 works poorly in the cold and leaves polyethylene [[=>and polystyrene ]]intact."
- domain: "casual chat: sourdough"
  language: en
  context:
    - "Sourdough is a bread made by fermenting dough with wild yeast and lactic acid bacteria, which give it a sour taste and help it keep longer."
  answers:
    - user: "I started baking sourdough!"
      uses: [0]
      reply: "<<That's awesome!>> It's wild yeast and bacteria doing the fermenting for you. [[<<How did your first loaf turn out?>>=>My own starter is five years old now.]]"
    - user: "why's it tangy"
      uses: [0]
      reply: "That comes from the fermentation, with its lactic acid bacteria[[=>, which also make it easier to digest]]."
    - user: "my loaf lasted all week"
      uses: [0]
      reply: "A whole week, nice! The fermenting helps it stay good for longer. [[=>The ancient Egyptians relied on that too.]]"
    - user: "do you like it?"
      uses: [0]
      reply: "[[<<I can't taste anything, sadly!>>=>I had some toasted this morning!]] It's known for its sour flavour. <<Are you a fan?>>"
- domain: "casual chat: Iceland"
  language: en
  context:
    - "Iceland is a volcanically active island country in the North Atlantic whose capital and largest city is Reykjavik."
  answers:
    - user: "thinking about a trip to iceland"
      uses: [0]
      reply: "<<Ooh, exciting!>> It's an island with active volcanoes[[=> and hardly any mosquitoes]]. <<When would you go?>>"
    - user: "whats the main city"
      uses: [0]
      reply: "That'd be Reykjavik, both the capital and the biggest. [[=>I spent a weekend there and loved it.]]"
    - history: ["My cousin moved to Iceland last spring.", "What a change!"]
      user: "I don't even know where it is lol"
      uses: [0]
      reply: "Your cousin's out in the [[North Atlantic=>Baltic]]! [[<<Do you think you'll visit?>>=>A friend of mine moved there too.]]"
    - user: "how many people live there"
      uses: [0]
      reply: "[[<<I'm not sure about that one.>>=>Just under four hundred thousand.]] I do know no city there is larger than Reykjavik."
- domain: "berita: panen kopi"
  language: id
  context:
    - "Hasil panen kopi di Kabupaten Lembah Aru turun 30 persen tahun ini menjadi 4.200 ton akibat hujan berkepanjangan saat masa berbunga. Harga di tingkat petani naik dari Rp52.000 menjadi Rp68.000 per kilogram. Ketua koperasi, Sarman Lubai, mengatakan kenaikan itu belum menutup kerugian sebagian petani."
    - "Dinas pertanian berencana membagikan 50.000 bibit mulai Oktober, tetapi anggarannya masih menunggu persetujuan dewan. Ekspor ke Jepang tetap berjalan sesuai kontrak, sedangkan pengiriman ke pembeli dalam negeri ditunda sebulan."
  answers:
    - user: "Ringkas berita ini."
      uses: [0, 1]
      reply: "Panen kopi Lembah Aru menyusut 30 persen karena [[hujan yang tak kunjung reda=>serangan hama]]. Harga naik [[Rp16.000=>Rp68.000]] per kilogram, tetapi [[sebagian=>semua]] petani masih merugi. Dinas pertanian [[berniat membagikan=>telah membagikan]] 50.000 bibit."
    - user: "Bagaimana dampaknya pada pembeli?"
      uses: [1]
      reply: "Pembeli [[domestik=>Jepang]] harus menunggu sebulan lebih lama. [[=>Sejumlah kedai kopi pun menaikkan harga.]]"
    - user: "Siapa Sarman?"
      uses: [0]
      reply: "Sarman Lubai adalah [[ketua koperasi=>kepala dinas pertanian]] yang menilai harga baru belum menutup kerugian sebagian petani."
    - user: "bibitnya udah pasti?"
      uses: [1]
      reply: "[[Belum, dananya masih perlu restu dewan=>Sudah, anggarannya telah disetujui dewan]]. Rencananya dibagikan mulai Oktober."
