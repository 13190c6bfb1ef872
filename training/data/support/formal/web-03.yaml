# Model-written and model-labelled.
- domain: "web search: cooking salmon in the oven"
  language: en
  context:
    - "Heat oven to 400F. Line a sheet pan with foil. Pat fillets dry, lay them skin side down, brush with olive oil and season with salt and pepper. Bake 12 to 15 minutes until the flesh flakes with a fork.Prep 5 min Cook 15 min Serves 4 Calories 280. Did you make this? Tag us"
    - "Food safety officials recommend 145F in the thickest part, but many chefs pull salmon at 125F for a moister result. Rule of thumb 4 to 6 minutes per half inch. Wild salmon is leaner than farmed and cooks faster. That white stuff is albumin, a harmless protein. 9 more fish dinners for Lent"
    - "From frozen: no need to thaw. Rinse off ice, cover with foil and bake at 425F for 15 minutes, then uncover, season and give it 10 more. Leftovers keep 3 days in the fridge. Reviews (88) My husband hates fish and had seconds! I swapped the salmon for chicken and it was undercooked, two stars"
  answers:
    - user: "how to bake salmon"
      uses: [0, 1, 2]
      reply: "<<Here is how to bake salmon according to the passages:>>\nStep 1: Preheat the oven to [[400F=>425F]] and cover a sheet pan with foil[[=> for easy cleanup]].\nStep 2: Dry the fresh fillets and set them on the pan with the skin underneath.\nStep 3: Coat with olive oil, then add [[salt and pepper=>salt, pepper and garlic]].\nStep 4: Bake for 12 to 15 minutes, until it flakes.\n[[Leftovers can be refrigerated for three days.=>Let it rest for a few minutes and serve with lemon wedges.]]\n<<Enjoy your meal!>>"
    - user: "salmon done temperature"
      uses: [0, 1, 2]
      reply: "The passages give two different figures. The official recommendation is 145F, measured [[where the fish is thickest=>with an instant-read thermometer]]. Many chefs stop at 125F [[because it stays juicier=>because it keeps cooking off the heat]]. Bear in mind that [[wild=>farmed]] salmon is leaner and will be ready sooner. You can also test it with a fork, since cooked flesh flakes[[=> and turns opaque]]."
    - user: "can you cook salmon from frozen"
      uses: [0, 1, 2]
      reply: "[[Yes, it can go in the oven without thawing.=>The passages do not cover cooking from frozen.]] First wash off any ice. Bake it [[under foil=>uncovered]] at 425F for a quarter of an hour. Then season it and cook for another ten minutes, making [[25=>35]] minutes in total."
- domain: "web search: cold and flu"
  language: en
  context:
    - "Flu comes on abruptly, a cold gradually. Fever, chills and body aches are usual with flu and rare with colds. Sneezing, stuffy nose and sore throat point more to a cold. Both are caused by viruses so antibiotics will not help.Table: signs and symptoms. Download the infographic, also available in Spanish and large print"
    - "Most colds clear in 7-10 days. Rest and drink plenty of fluids. Honey can ease a cough but never give it to babies under 1. Evidence for zinc is mixed, and vitamin C taken after symptoms start makes no difference. Adults get two or three a year. Sponsored: is your mattress making you sick?"
    - "Antiviral drugs for flu work best if started within 48 hours. People over 65, pregnant women and those with asthma are at higher risk of complications such as pneumonia. Everyone 6 months and older should get a yearly vaccine. There is no vaccine for the common cold. Find a pharmacy near you, enter ZIP"
  answers:
    - user: "cold vs flu"
      uses: [0, 1, 2]
      reply: "Both illnesses are viral, but they show up differently. [[Flu=>A cold]] strikes suddenly and typically brings fever, chills and [[aching muscles=>extreme fatigue]]. A cold builds slowly, with sneezing, a blocked nose and a sore throat. Flu can lead to complications like pneumonia[[=> and sinus infections]], especially in over-65s, pregnant women and people with asthma. [[Only flu has a vaccine.=>A rapid swab test can confirm which one you have.]] Overall, the speed of onset and the type of symptoms help tell them apart."
    - user: "how to get rid of a cold"
      uses: [0, 1, 2]
      reply: "Most colds go away within about a week to ten days. <<In the meantime, the passages suggest the following:>>\n• Get rest and keep well hydrated[[=> to loosen congestion]].\n• Take honey for a cough, though it must not be given to infants under one[[=> due to the risk of botulism]].\n• [[Skip antibiotics, as they do nothing against viruses.=>Gargle with warm salt water to soothe your throat.]]\nStarting vitamin C once you are ill [[does not help=>shortens the cold]], and findings on zinc are inconsistent."
- domain: "web search: jump-starting a car"
  language: en
  context:
    - "1. Park the cars close but not touching, both switched off. 2. Red clamp to the positive terminal of the dead battery. 3. Other red clamp to positive on the good battery. 4. Black to negative on the good battery. 5. Last black clamp to bare metal on the dead car's engine, away from the battery.Join today for roadside cover"
    - "Start the working car and let it run five minutes, then try the dead one. Remove cables in reverse order. Drive for at least 30 minutes afterward. Never jump a battery that is cracked, leaking or frozen. If you only hear clicking after three attempts call for help. Top 5 portable jump packs reviewed"
    - "Car batteries last 3 to 5 years. Short trips and hot weather shorten their life. Warning signs include slow cranking and dim headlights. Many parts stores test for free. If it dies again next day could be your alternator, mine was. Last edited by torquewrench; 02-11 at 09:14 PM. Quote Reply"
  answers:
    - user: "how to jump start car"
      uses: [0, 1, 2]
      reply: "1. Position the two cars near each other without contact and turn both off[[=>, with the parking brakes set]].\n2. Connect the red cable to the positive terminals, [[dead=>good]] battery first.\n3. Clip one black end to the good battery's negative terminal.\n4. Attach the other to [[unpainted metal on the engine of the dead car=>the dead battery's negative terminal]].\n5. Run the working car for five minutes, then try to start yours.\n6. Take the cables off in the opposite order[[=>, making sure the clamps never touch]].\n7. Drive for half an hour or more."
    - user: "signs car battery dying"
      uses: [0, 1, 2]
      reply: "Based on the passages, the warning signs are an engine that turns over slowly and [[weak headlights=>a swollen battery case]]. Batteries generally last three to five years, and less with [[heat=>cold weather]] and short journeys. You can have yours tested at no cost in many parts stores. [[One forum user found that a repeat failure was down to the alternator.=>Cleaning corrosion from the terminals can make it last longer.]] Do not try to jump one that is cracked, leaking or frozen[[=>, as it could explode]]."
- domain: "web search: security deposit"
  language: en
  context:
    - "In this state a landlord has 21 days after you move out to return the deposit or send an itemized statement. Deductions are allowed for unpaid rent, cleaning and damage beyond normal wear and tear. Receipts must be attached if the deductions exceed $125.This is general information and not legal advice. Find a clinic"
    - "Wear and tear vs damage. Faded paint, worn carpet and small nail holes are wear. Pet stains, broken windows and large holes are damage. Tip: take dated photos on the day you leave and give the landlord a forwarding address in writing. 3. Can I use my deposit as last month's rent? Only if the lease says so."
    - "If the deadline passes write to the landlord. Still nothing, you can sue in small claims, and a judge who finds bad faith may award up to twice the deposit on top. Deadlines elsewhere range from 14 to 60 days. Property managers: automate your move-outs with our software, start a free trial today"
  answers:
    - user: "how to get security deposit back"
      uses: [0, 1, 2]
      reply: "<<To get your deposit back, you can do the following:>>\n- Photograph the place with dates when you leave.\n- [[Put your new address in writing for the landlord.=>Ask the landlord for a walk-through inspection.]]\n- Allow [[three weeks=>three months]] for the money or an itemized statement.\n- Write to the landlord if that time runs out[[=>, keeping a copy for your records]].\n- As a last resort, go to small claims court.\nWhere there is bad faith, the judge [[can=>must]] add up to double the deposit."
    - user: "what can landlord deduct from deposit"
      uses: [0, 1, 2]
      reply: "A landlord may deduct for rent owed, [[cleaning=>unpaid utilities]] and damage that goes past ordinary wear (Passage 1). Examples of damage are pet stains, smashed windows and [[big holes=>worn carpet]]. Faded paint and small nail holes count as wear[[=>, as do loose door handles]]. Receipts are required when the deductions come to [[more=>less]] than $125. Therefore, you should not be charged for normal wear and tear."
- domain: "pencarian web: menanam cabai di pot"
  language: id
  context:
    - "1. Rendam benih dalam air hangat selama 3 jam, buang yang mengapung. 2. Semai di tray sedalam 0,5 cm. 3. Setelah berdaun empat helai, sekitar 3-4 minggu, pindahkan ke pot berdiameter minimal 30 cm. Media: tanah, kompos dan sekam 2:1:1.Promo benih unggul beli 2 gratis 1, stok terbatas, pesan sekarang"
    - "Cabai butuh sinar matahari sedikitnya 6 jam sehari. Siram setiap pagi, jangan sampai tergenang karena akar mudah busuk. Beri pupuk NPK dua minggu sekali. Panen pertama umumnya 80-90 hari setelah pindah tanam. Harga cabai rawit di pasar induk pekan ini naik lagi, pedagang mengeluh sepi pembeli. Baca selengkapnya di sini"
    - "Daun keriting biasanya ulah kutu daun atau trips. Semprot larutan minyak nimba pada sore hari, seminggu sekali. Daun menguning menandakan kurang nitrogen. Punya saya bunganya rontok terus kenapa ya gan? Sudah ganti pot tetap sama. 8 tanggapan, urutkan dari yang terbaru. Thread lain: tomat ceri hidroponik untuk pemula"
  answers:
    - user: "cara menanam cabai di pot"
      uses: [0, 1, 2]
      reply: "<<Langkah-langkahnya sebagai berikut:>>\n1. Rendam benih tiga jam di air hangat dan singkirkan yang [[terapung=>tenggelam]].\n2. Semai sedalam setengah sentimeter[[=>, lalu tutup dengan plastik agar lembap]].\n3. Pindahkan bibit berdaun empat ke pot berisi tanah, kompos, dan sekam.\n4. Letakkan di tempat yang kena matahari minimal enam jam.\n5. Siram tiap pagi dan [[beri NPK setiap dua pekan=>pasang ajir supaya batang tidak roboh]].\nCabai biasanya dapat dipanen 80-90 hari sesudah [[dipindahkan=>disemai]]."
    - user: "daun cabai keriting"
      uses: [0, 1, 2]
      reply: "Daun cabai yang keriting umumnya disebabkan oleh trips atau kutu daun[[=> yang mengisap cairan daun]]. Atasi dengan menyemprotkan minyak nimba sepekan sekali pada [[sore=>pagi]] hari. [[=>Pangkas juga daun yang terserang agar hama tidak menyebar.]] Bila daunnya menguning, itu tanda kekurangan nitrogen. <<Selamat mencoba!>>"
- domain: "web search: tides"
  language: en
  context:
    - "Tides are caused mainly by the Moon's gravity, which raises a bulge of water on the side of Earth facing it and another on the far side. Most coasts get two highs and two lows every 24 hours 50 minutes. The Sun's effect is a little under half as strong.Ocean facts home | Next: currents"
    - "Spring tides have nothing to do with the season. They occur at new and full moon when Sun, Moon and Earth line up, giving higher highs and lower lows. Neap tides come at the quarter moons, when the Sun and Moon are at right angles, and have the smallest range. Flashcards 14 terms, study now"
    - "The Bay of Fundy has the world's largest range, up to 16 metres, because of its funnel shape. Parts of the Gulf of Mexico see only one high tide a day. Walk on the ocean floor! Park open May to October, admission valid two consecutive days. Check the tables before you visit and wear old shoes"
  answers:
    - user: "what causes tides"
      uses: [0, 1, 2]
      reply: "Tides result mostly from the gravitational pull of the Moon. It creates one bulge of water on the near side of Earth and a second on the opposite side[[=>, where inertia outweighs gravity]]. The Sun contributes too, with [[less than half=>about twice]] the effect[[=> because it is so much farther away]]. Most shores see two high tides in just under 25 hours, [[although parts of the Gulf of Mexico get only one=>and wind and air pressure can change their height]]. In conclusion, the Moon is the main driver and the Sun a lesser one."
    - user: "spring tide vs neap tide"
      uses: [0, 1, 2]
      reply: "**Spring tides** happen at [[full and new moon=>the quarter moons]], when the Sun, Moon and Earth are aligned. They bring more extreme high and low water[[=> and can cause coastal flooding]]. Their name [[is unrelated to the time of year=>comes from the idea of the tide springing forth]].\n\n**Neap tides** happen when the Sun and Moon are at 90 degrees to each other. The gap between high and low water is then at its smallest."
- domain: "web search: slow wifi"
  language: en
  context:
    - "Put the router in a central spot, up high and out in the open. Microwaves, fish tanks and brick walls all weaken the signal. Restart it by unplugging for 30 seconds. 4. Update firmware from the admin page. 5. Switch channel: on 2.4 GHz stick to 1, 6 or 11.Deals on routers ending tonight"
    - "2.4 GHz travels farther and passes through walls better but is slower and more crowded. 5 GHz is faster at short range. Many older smart plugs only work on 2.4. Not to be confused with 5G, which is a mobile network. Was this article helpful? 312 of 498 found this helpful. Chat with an agent"
    - "Extenders are cheap, from $25, but can halve your speed. For homes over 3,000 sq ft a mesh system is the better buy. Run a speed test over Ethernet first: if that's slow too the problem is your provider, not the wifi. We may earn a commission on links. About the author, senior networking editor"
  answers:
    - user: "how to speed up wifi"
      uses: [0, 1, 2]
      reply: "<<Here are some ways to speed up your WiFi:>>\n1. Move the router somewhere central and elevated, clear of microwaves and [[aquariums=>cordless phones]].\n2. Unplug it for half a minute to restart it[[=> and clear its memory]].\n3. Install the latest firmware.\n4. [[On the 2.4 GHz band, use channel 1, 6 or 11.=>Disconnect devices that you are not using to free up bandwidth.]]\n5. Consider mesh if your home is [[larger=>smaller]] than 3,000 sq ft.\nIf a wired test is slow as well, the fault lies with your provider."
    - user: "2.4 vs 5 ghz"
      uses: [0, 1, 2]
      reply: "The choice is a trade-off between range and speed. The [[2.4=>5]] GHz band reaches farther and copes better with walls. However, it is slower and more congested. The 5 GHz band is quicker when you are close by[[=>, making it ideal for gaming and streaming]]. [[Many older smart plugs cannot use it.=>It also offers many more channels.]] <<The passages give no exact speeds for either band.>>"
