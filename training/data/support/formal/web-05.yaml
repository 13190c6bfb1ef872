# Model-written and model-labelled.
- domain: "web search: cast iron care"
  language: en
  context:
    - "Wash by hand while still warm. A little dish soap is fine, despite what you've heard. For stuck food scrub with coarse salt or simmer some water for 3 minutes. Dry right away with a towel and rub in a very light layer of oil. No dishwasher, no soaking.Shop care kits, free shipping over $75"
    - "How to season 1 Scrub and dry the pan. 2 Wipe vegetable oil or shortening over all of it, handle too, then buff off the excess. 3 Bake upside down at 450F for one hour. 4 Let it cool in the oven. A sticky surface means you used too much oil. Save recipe"
    - "Rust isn't the end. Take it off with steel wool and re-season. Long-simmered acidic foods like tomato sauce can strip the coating. Enameled pans never need seasoning. Found mine at a flea market for six bucks, anybody know the maker? there's a 8 on the handle. 27 comments sorted by best"
  answers:
    - user: "how to season cast iron"
      uses: [0, 1, 2]
      reply: "<<To season a cast iron pan, follow these steps:>>\n1. Scrub it and dry it.\n2. Coat the whole pan, [[including=>except for]] the handle, with [[shortening or vegetable oil=>a high-smoke-point oil such as flaxseed]].\n3. Wipe away the surplus, since too much leaves it sticky.\n4. Bake it inverted for an hour at 450F[[=>, with foil on the rack below to catch drips]].\n5. Leave it in the oven to cool.\n[[Enameled pans do not require this.=>Repeating the process a few times builds a stronger nonstick layer.]]"
    - user: "can you use soap on cast iron"
      uses: [0, 1, 2]
      reply: "Yes, a small amount of soap does no harm[[=>, because modern soaps contain no lye]]. Wash the pan by hand before it cools, and never soak it or put it in the dishwasher. Stubborn bits can be removed with [[coarse salt=>a chainmail scrubber]] or by simmering water in it briefly. Afterwards, dry it at once and apply a [[thin=>generous]] coat of oil. If rust appears, use steel wool and season it again."
- domain: "web search: trouble sleeping"
  language: en
  context:
    - "Go to bed and get up at the same time every day, weekends included. Keep the bedroom dark and about 65F. No caffeine after 2 pm. Put screens away an hour before bed. If you're still awake after 20 minutes get up and do something quiet.Medically reviewed. Best mattresses of the year"
    - "Alcohol may help you nod off but fragments sleep later in the night. Limit naps to 30 minutes. Adults need seven or more hours, teenagers 8 to 10. 6. Try 4-7-8 breathing: in for four, hold for seven, out for eight. 7. The military method, see video. Sign up for our sleep challenge"
    - "Insomnia is called chronic when it occurs three nights a week for three months. The first-line treatment is cognitive behavioral therapy, not pills. Melatonin helps with jet lag but evidence for insomnia is weak. Gummies tested contained up to three times the labeled dose. Cite this article. Similar articles in this journal"
  answers:
    - user: "how to fall asleep faster"
      uses: [0, 1, 2]
      reply: "<<The passages offer these tips:>>\n- Stick to one sleep schedule all week[[=> to regulate your body clock]].\n- Sleep in a dark room at around 65F.\n- Switch off devices an hour beforehand[[=>, as blue light suppresses melatonin]].\n- [[Cut off caffeine at two in the afternoon.=>Get regular exercise earlier in the day.]]\n- Breathe in for four counts, hold for seven and breathe out for eight.\n- If 20 minutes pass without sleep, [[leave the bed for a calm activity=>stay in bed and keep still]].\n<<Sleep well!>>"
    - user: "does melatonin work for insomnia"
      uses: [0, 1, 2]
      reply: "Based on Passage 3, there is [[little good=>strong]] evidence that it does. It is useful for jet lag[[=> and shift work]]. Some gummies were found to hold as much as triple the stated dose. [[<<The passages do not recommend a particular dose.>>=>Side effects can include headaches and daytime drowsiness.]] The preferred first treatment for insomnia is cognitive behavioral therapy. The condition counts as chronic once it happens three nights a week for three [[months=>weeks]]."
- domain: "web search: bleeding a radiator"
  language: en
  context:
    - "Cold at the top and warm at the bottom means trapped air. Cold at the bottom is more likely sludge, and bleeding won't fix that, you need a flush. Gurgling is another sign of air. Do it once a year before winter.Boiler cover from £9 a month, excess applies. Get a quote"
    - "You will need a radiator key and a cloth. 1) Turn the heating off and let it cool. 2) Hold the cloth under the valve at the top corner. 3) Turn key anticlockwise a quarter turn, you'll hear hissing. 4) Close when water comes out steadily. Start downstairs with the one furthest from the boiler."
    - "Afterwards check the boiler gauge, it should read 1 to 1.5 bar when cold. If lower, top up using the filling loop. Some modern valves take a flat screwdriver. Having to bleed every few weeks suggests a leak, call an engineer. Brass keys 2 pack £1.89 click and collect in as little as a minute"
  answers:
    - user: "how to bleed a radiator"
      uses: [0, 1, 2]
      reply: "1. Switch off the heating and wait for it to cool[[=> so that you are not scalded]].\n2. Begin [[on the lower floor=>upstairs]], at the radiator farthest from the boiler.\n3. With a cloth beneath the valve, give the key a quarter turn [[anticlockwise=>clockwise]].\n4. Shut the valve once a steady flow of water appears[[=>, taking care not to overtighten it]].\n5. Check that the cold boiler shows 1 to 1.5 bar[[, and top it up through the filling loop if it is low=>, then turn the heating on to confirm that the radiator warms evenly]].\nThis should be done yearly, ahead of winter."
    - user: "radiator cold at bottom"
      uses: [0, 1, 2]
      reply: "A radiator that is cold at the bottom probably contains sludge[[=>, a mix of rust and dirt]]. Bleeding will not help in that case, and it needs flushing instead. [[=>Adding an inhibitor afterwards stops the problem returning.]] By contrast, a cold top [[or a gurgling noise=>or a banging pipe]] points to trapped air. If you find yourself bleeding it every few weeks, there may be a leak and you should call an engineer."
- domain: "web search: flight delay compensation"
  language: en
  context:
    - "Under EU rules you may be owed money if you reach your destination 3 or more hours late: €250 for flights up to 1,500 km, €400 up to 3,500 km and €600 beyond that. It covers all flights leaving the EU, and flights into it on EU airlines.Check your flight in 2 minutes"
    - "No compensation is due in extraordinary circumstances such as severe weather or air traffic control strikes. Technical faults and strikes by the airline's own crew don't count as extraordinary. Meals must be provided from two hours whatever the cause, and a hotel if overnight. At five hours you can choose a refund. Last checked 04/09"
    - "Write to the operating airline, not the travel agent, quoting your booking reference. No reply in two months? Go to the national enforcement body. Claims firms keep 25-50% of the payout. You don't have to accept vouchers. Ten carry-on bags that fit under any seat. Travel newsletter sign up, unsubscribe any time"
  answers:
    - user: "how to claim flight delay compensation eu"
      uses: [0, 1, 2]
      reply: "First, check that you [[arrived=>departed]] at least three hours late. Then write to the [[airline that operated the flight=>agent who sold the ticket]] and give your booking reference[[=>, attaching your boarding pass and receipts]]. Depending on distance, the amount is €250, €400 or €600. If two months go by without an answer, take it to the national enforcement body. [[Using a claims company will cost you a quarter to a half of the money.=>Be sure to act promptly, as time limits vary by country.]]"
    - user: "flight delayed weather do i get compensation"
      uses: [0, 1, 2]
      reply: "Not if the weather was severe, as EU rules treat that as an extraordinary circumstance. The same goes for strikes by [[air traffic controllers=>the airline's own crew]]. You are nevertheless entitled to meals after two hours and [[accommodation for an overnight wait=>two free phone calls]]. Once the delay reaches five hours, you can opt for your money back. [[=>Your travel insurance may cover other expenses.]] <<I hope your trip goes smoothly.>>"
- domain: "pencarian web: merebus daging agar empuk"
  language: id
  context:
    - "Metode 5-30-7 hemat gas: rebus daging 5 menit dalam air mendidih, matikan api dan diamkan 30 menit dengan panci tertutup rapat, lalu rebus lagi 7 menit. Jangan buka tutupnya selama didiamkan.Resep rendang, gulai, dan tongseng untuk Iduladha klik di sini. Disimpan oleh 1.204 orang, lihat foto hasil masakan mereka"
    - "2. Bungkus dengan daun pepaya yang diremas selama 1 jam. 3. Lumuri parutan nanas paling lama 15 menit, lebih dari itu daging hancur. 4. Potong melawan arah serat. Garam sebaiknya dimasukkan di akhir. Halaman 1 dari 3, tampilkan semua. Video: harga daging sapi jelang Lebaran tembus rekor di sejumlah pasar"
    - "Dengan panci presto, sengkel empuk dalam 30 menit, sedangkan panci biasa perlu sekitar 2 jam. Has dalam sudah lunak sehingga cukup ditumis. Saya coba cara sendok logam dimasukkan ke panci, tidak ada bedanya. Presto 8 liter diskon 35% hari ini saja, bisa bayar di tempat, garansi resmi satu tahun"
  answers:
    - user: "cara bikin daging empuk"
      uses: [0, 1, 2]
      reply: "<<Ada beberapa cara yang disebutkan:>>\n- Bungkus daging dengan remasan daun pepaya selama satu jam[[=> karena daun ini mengandung enzim papain]].\n- Balur dengan nanas parut, [[maksimal=>minimal]] 15 menit.\n- [[Iris berlawanan dengan arah seratnya.=>Pukul-pukul daging dengan palu dapur.]]\n- Gunakan presto, yang melunakkan sengkel dalam [[setengah jam=>dua jam]].\nGaram sebaiknya baru ditambahkan menjelang selesai."
    - user: "metode 5 30 7"
      uses: [0, 1, 2]
      reply: "Metode ini adalah cara merebus daging yang menghemat gas. Mula-mula rebus daging lima menit di air mendidih[[=> bersama jahe dan daun salam]]. Matikan kompor, lalu biarkan setengah jam dalam panci [[tertutup=>terbuka]]. Terakhir, rebus kembali selama tujuh menit. [[Total waktunya 42 menit.=>Cara ini juga bisa dipakai untuk kacang hijau.]]"
- domain: "web search: hurricanes and tornadoes"
  language: en
  context:
    - "Hurricanes form over ocean water of at least 80F and can be 300 miles across, lasting days or weeks. Tornadoes come from thunderstorms, mostly over land, are typically a few hundred yards wide and last under 10 minutes.Kids' weather corner. Make a tornado in a bottle! Teachers click here for lesson plans"
    - "A storm becomes a hurricane at 74 mph and is ranked 1 to 5 on the Saffir-Simpson scale. Tornadoes are rated EF0 to EF5 from the damage they leave; the strongest top 200 mph. Forecasters see hurricanes coming days ahead while the average tornado warning gives 13 minutes. Radar | Maps | Alerts"
    - "A watch means conditions are favorable. A warning means a tornado has been sighted or shown on radar: go to a basement or an interior room with no windows. Don't shelter under overpasses. Atlantic hurricane season is June 1 to November 30. Does your homeowners policy cover wind? Talk to a local agent"
  answers:
    - user: "hurricane vs tornado"
      uses: [0, 1, 2]
      reply: "Hurricanes are far bigger and longer-lived than tornadoes. They develop over warm seas and may span 300 miles[[=>, with a calm eye at the center]]. Tornadoes arise from thunderstorms and are usually over [[within ten minutes=>within a few days]]. [[Tornadoes=>Hurricanes]] are graded by the damage they cause, on a scale from EF0 to EF5. [[Hurricanes can be forecast days in advance, whereas tornado warnings average 13 minutes.=>Hurricanes cause most of their deaths through storm surge, whereas tornadoes do so through flying debris.]] Thus, they differ in origin, size and duration."
    - user: "tornado watch vs warning what to do"
      uses: [0, 1, 2]
      reply: "A [[watch=>warning]] only tells you that the conditions are right for a tornado. A warning is issued when one has been seen or picked up by radar. <<If that happens:>>\n1. Head for a basement or a windowless inner room[[=> and cover your head with a mattress]].\n2. [[Do not take cover beneath an overpass.=>Leave a mobile home for a sturdier building.]]\n<<Stay safe!>>"
- domain: "web search: undo a git commit"
  language: en
  context:
    - "git reset --soft HEAD~1 undoes the last commit and leaves the changes staged. Without a flag (mixed) they stay in your files but unstaged. --hard throws them away.edited Jun 3 at 11:20, 29k votes. Why is this so complicated? Comments disabled on this answer. Highly active question, earn 10 reputation to reply"
    - "Already pushed? Use git revert <hash>, which adds a new commit that reverses the old one and doesn't rewrite history. To fix only the message run git commit --amend. Table of contents 1. Reset 2. Revert 3. Summary. Download our free cheat sheet and try the desktop client for 30 days"
    - "Reset too far? git reflog lists where HEAD has been, entries are kept 90 days by default. Work that was never committed can't be recovered this way. Find a commit's hash with git log --oneline. 5 min read, member-only story. More from this author: ten terminal tricks I wish I knew earlier"
  answers:
    - user: "undo last git commit"
      uses: [0, 1, 2]
      reply: "<<You have a few options:>>\n- `git reset --soft HEAD~1` removes the commit and keeps your changes [[staged=>unstaged]].\n- Adding `--hard` instead discards the changes[[=>, so run `git stash` first if you might need them]].\n- For a commit that is already pushed, `git revert` [[creates a new commit that cancels it=>deletes it from the history]].\n- `git commit --amend` lets you correct the message[[=> or add a forgotten file]].\nThe hash for a revert can be found with `git log --oneline`."
    - user: "recover after git reset hard"
      uses: [0, 1, 2]
      reply: "Run `git reflog` to see the earlier positions of HEAD. By default, these records last about three months. [[=>Then create a branch at the entry you want with `git branch`.]] This [[will not=>will also]] bring back changes that you never committed. [[<<The passages do not describe any other recovery method.>>=>Your editor's local history may still have a copy of those.]]"
