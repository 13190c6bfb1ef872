# Model-written and model-labelled.
- domain: "web search: boiling eggs"
  language: en
  context:
    - "1 Place eggs in a single layer in a saucepan and cover with cold water by 1 inch. 2 Bring to a rolling boil over high heat. 3 Take the pan off the burner, put the lid on and let stand 12 minutes for large eggs (9 for medium, 15 for extra large). 4 Drain and cool under running water.Print Recipe Rate this"
    - "Why won't my eggs peel? Very fresh eggs cling to the shell. Buy them 7 to 10 days ahead.To peel, tap the egg on the counter until crackled all over, then start at the large end. The green ring round the yolk is harmless and comes from overcooking. Related: 14 deviled egg ideas for Easter brunch, egg salad three ways"
    - "Hard-cooked eggs in the shell keep in the refrigerator up to one week. Once peeled eat the same day. I never bother with cold water myself, I lower mine straight into boiling water for 11 min and they come out fine every time. Posted by henhouse44 · 3 replies · Do not microwave eggs in the shell they can explode."
  answers:
    - user: "how to hard boil eggs"
      uses: [0, 1, 2]
      reply: "<<Based on the given passages, here is how to hard boil eggs:>>\n1. Arrange the eggs in one layer in a saucepan and add cold water until it is an inch above them.\n2. [[Set the pan over high heat until the water reaches a rolling boil=>Add a pinch of salt to prevent cracking and bring the water to a rolling boil]].\n3. Remove from the heat, cover, and wait [[12=>15]] minutes for large eggs.\n4. Drain the eggs and cool them under the tap[[=>, which stops the cooking process]].\n5. Crack the shell all over and peel[[, beginning at the wider end=>, using a spoon to lift the membrane]].\n<<I hope this helps!>>"
    - user: "hard boiled eggs peel and store"
      uses: [0, 1, 2]
      reply: "[[Eggs bought a week or so in advance=>Very fresh eggs]] are easier to peel (Passage 2). Tap each one on the counter until the shell is covered in cracks, then work from the large end. [[=>Peeling them in a bowl of water helps the shell slip off.]] A green ring on the yolk is harmless and is caused by [[cooking them too long=>sulfur reacting with iron]]. Unpeeled, they last up to seven days in the fridge[[, while peeled ones should be eaten that day=>, ideally in an airtight container]] (Passage 3). [[<<The passages do not say whether they can be frozen.>>=>The passages do not say how long peeled eggs keep.]]"
- domain: "web search: Roth versus traditional IRA"
  language: en
  context:
    - "The main difference is when you pay tax. Traditional IRA contributions may be deductible in the year you make them, and withdrawals in retirement are taxed as ordinary income. Roth contributions are made with after-tax dollars; qualified withdrawals are tax free.Open an account in 15 minutes. Compare brokers. Advertiser disclosure: some offers on this page come from partners."
    - "Required minimum distributions. Owners of traditional IRAs must begin taking RMDs at 73. Roth IRAs have none during the owner's lifetime. 2. Early withdrawals. Take money from a traditional IRA before 59½ and you generally owe a 10% penalty. Roth contributions (not earnings) can come out at any time without penalty. 3. Spousal accounts see our separate guide"
    - "For 2024 the limit is $7,000 across all of your IRAs combined, or $8,000 if you are 50 or older. A 401(k) is offered through an employer and has its own, much higher, limit. If you expect to be in a higher bracket later a Roth usually makes more sense, planners say. Next article: What is a SEP?"
  answers:
    - user: "difference between roth and traditional ira"
      uses: [0, 1, 2]
      reply: "The two accounts differ chiefly in the timing of tax. With a traditional IRA, contributions [[may be=>are always]] deductible and withdrawals are taxed as income. A Roth is funded with money that has already been taxed, so qualified withdrawals are tax free[[=>, provided the account has been open for five years]]. [[Traditional IRAs=>Roth IRAs]] also require their owners to start distributions at age 73. [[For 2024, both share one combined limit of $7,000, rising by $1,000 from age 50.=>High earners may be barred from contributing to a Roth directly because of income limits.]] Therefore, the accounts differ in both tax treatment and withdrawal rules."
    - user: "roth vs traditional which better"
      uses: [0, 1, 2]
      reply: "<<It depends on your situation.>>\n\n**Roth IRA**\n- Planners say it usually suits people who expect a [[higher=>lower]] tax bracket in future.\n- You can take out [[what you paid in=>both contributions and earnings]] whenever you like, penalty free.\n- The owner never has to take minimum distributions[[=>, making it a useful estate planning tool]].\n\n**Traditional IRA**\n- You may get a deduction in the year you contribute.\n- Withdrawing before 59½ generally costs a 10% penalty[[=>, except for a first home or tuition]].\n\n<<Let me know if you would like more detail.>>"
- domain: "web search: running toilet"
  language: en
  context:
    - "A running toilet can waste 200 gallons a day. Most of the time the culprit is the flapper. To test, put a few drops of food coloring in the tank and wait 20 minutes without flushing. Color in the bowl means the flapper leaks.Tools and materials Time 30 min Cost under $10 Complexity Beginner. Sign up for our newsletter"
    - "3 Close the shutoff valve behind the toilet and flush to empty the tank. 4 Unhook the chain from the handle arm and pull the old flapper off the pegs on the overflow tube. 5 Snap on the new one and reattach chain leaving about 1/2 inch of slack. 6 Turn water back on. Too much slack and the chain gets caught under the seal."
    - "If water is spilling into the overflow tube the float is set too high. Turn the adjustment screw until the level sits 1 inch below the top of the tube. Still running? Replace the fill valve, about $15. Plumbers in our survey charged $90 to $160 for the job. How to unclog a toilet without a plunger"
  answers:
    - user: "fix running toilet"
      uses: [0, 1, 2]
      reply: "<<You can try the following steps:>>\n1. Drip food coloring into the [[tank=>bowl]] and leave it for 20 minutes to check for a leaking flapper.\n2. If it leaks, shut off the water and flush the tank empty.\n3. Detach the chain and remove the old flapper[[ from its pegs on the overflow tube=>, then scrub any mineral buildup off the valve seat]].\n[[=>Take the old flapper to the hardware store so that you buy the right size.]]\n4. Fit the replacement, leave roughly half an inch of play in the chain, and reopen the valve.\n5. If water pours into the overflow tube, adjust the float until the level is an inch [[under=>above]] the tube's rim."
    - user: "why does my toilet keep running"
      uses: [0, 1, 2]
      reply: "According to the passages, the usual cause is [[the flapper=>the fill valve]]. A chain that is too [[loose can get trapped beneath the seal=>short can hold the flapper open]] (Passage 2). Another possibility is a float that is set too high, which lets water spill into the overflow tube. If adjusting it does not help, the fill valve should be replaced, a part that costs around [[$15=>$90]]. The problem can waste 200 gallons daily[[=> and noticeably raise your water bill]]. In short, check the flapper, chain, float and fill valve."
- domain: "pencarian web: pertolongan mimisan"
  language: id
  context:
    - "Cara mengatasi mimisan 1. Duduk tegak dan condongkan badan ke depan. Jangan mendongak karena darah bisa tertelan dan memicu muntah. 2. Jepit bagian lunak hidung selama 10 menit, bernapaslah lewat mulut. 3. Tempelkan kompres dingin di pangkal hidung.Baca juga: 7 Makanan Penambah Darah yang Mudah Didapat. Ditinjau oleh tim redaksi, bagikan artikel ini"
    - "Mimisan paling sering disebabkan udara kering dan kebiasaan mengorek hidung. Anak usia 3-10 tahun lebih sering mengalaminya. Obat pengencer darah juga dapat menjadi pemicu. Setelah darah berhenti jangan membuang ingus atau membungkuk selama 24 jam. Unduh aplikasi kami dan chat dokter sekarang, gratis ongkir untuk pembelian obat pertama Anda"
    - "Segera ke IGD bila perdarahan tidak berhenti setelah 30 menit atau terjadi setelah benturan di kepala. Sebagian orang menyumbat hidung dengan daun sirih, namun manfaatnya belum terbukti secara ilmiah. Pertanyaan terkait: anak saya mimisan tiap malam apakah bahaya dok? 12 balasan. Lihat juga sinusitis, polip hidung, pilek alergi dan topik lainnya"
  answers:
    - user: "cara menghentikan mimisan"
      uses: [0, 1, 2]
      reply: "<<Berdasarkan kutipan yang diberikan, berikut langkahnya:>>\n1. Duduklah tegak dengan badan condong ke [[depan=>belakang]].\n2. Pencet bagian hidung yang lunak selama sepuluh menit[[ sambil bernapas melalui mulut=> sambil meludahkan darah yang masuk ke mulut]].\n3. Kompres dingin pangkal hidung[[=> agar pembuluh darah menyempit]].\n4. Sesudah berhenti, hindari membuang ingus sehari semalam.\n5. Pergilah ke IGD jika darah masih keluar setelah [[setengah jam=>satu jam]].\n<<Semoga membantu.>>"
    - user: "penyebab mimisan"
      uses: [0, 1, 2]
      reply: "Penyebab tersering mimisan adalah udara kering dan kebiasaan mengupil (Kutipan 2). Pemicu lainnya ialah [[pemakaian obat pengencer darah=>tekanan darah tinggi]]. Kondisi ini lebih kerap dialami anak berumur 3 sampai 10 tahun[[=> karena pembuluh darahnya masih rapuh]]. Mimisan [[sesudah kepala terbentur=>yang disertai demam]] perlu segera ditangani di IGD. Adapun khasiat daun sirih [[belum=>sudah]] dibuktikan secara ilmiah."
- domain: "web search: screenshots on Windows"
  language: en
  context:
    - "Press Windows + Shift + S. The screen dims and a small toolbar appears with rectangle, freeform, window and full screen modes. The snip is copied to the clipboard. Click the notification to mark it up.Was this page helpful? Yes No. Need more help? Explore subscription benefits, browse training courses and ask the community."
    - "Method 2: Windows key + PrtScn captures the whole screen and saves a PNG automatically under Pictures > Screenshots. Method 3: Alt + PrtScn copies only the active window, it does not save a file so you'll need to paste it into Paint. On some laptops you have to hold Fn too. Method 4 below, after the ad"
    - "On a Mac it's Command-Shift-3. Gamers on Windows can open the Game Bar with Win + G and hit the camera icon, these shots land in Videos > Captures. Note Game Bar can't capture File Explorer or the desktop. Best budget monitors of the year, tested and ranked by our editors, see all deals"
  answers:
    - user: "how to screenshot windows"
      uses: [0, 1, 2]
      reply: "There are several ways to take a screenshot in Windows:\n* **Windows + Shift + S** brings up a toolbar with [[four capture modes=>a delay timer]] and puts the result on the clipboard.\n* **Windows + PrtScn** grabs the entire screen and stores it in [[Pictures > Screenshots=>Videos > Captures]].\n* **Alt + PrtScn** copies just the active window, which you then paste into Paint[[=> or Word with Ctrl + V]].\n* **Win + G** opens the Game Bar, where you click the camera icon.\n[[Certain laptops need the Fn key held down as well.=>You can also search for Snipping Tool in the Start menu.]]"
    - user: "where do screenshots get saved"
      uses: [0, 1, 2]
      reply: "It depends on the shortcut used. Windows + PrtScn writes a [[PNG=>JPEG]] to the Screenshots folder inside Pictures[[=>, numbering each file in sequence]]. Alt + PrtScn [[creates no file at all=>saves to the same folder]] (Passage 2). [[Game Bar shots go to the Captures folder under Videos.=>The passages do not say where Game Bar shots are stored.]] [[<<The passages do not say where a Mac saves them.>>=>On a Mac, they are saved to the desktop.]]"
- domain: "web search: why leaves change colour"
  language: en
  context:
    - "As days shorten in autumn, trees stop making chlorophyll, the pigment that makes leaves green. As it breaks down the yellow and orange carotenoids that were there all summer show through. Reds and purples are different: anthocyanins are made fresh in fall from sugar trapped in the leaf.Grade level 4-6 Download worksheet (PDF)"
    - "The most brilliant displays follow a run of warm sunny days and cool, but not freezing, nights. Severe summer drought can delay color by a few weeks. An early frost ends the show. Oaks turn russet or brown; aspen, golden yellow; dogwood, purplish red. Call the fall color hotline for weekly updates from the ranger districts"
    - "10 best foliage drives 1. Kancamagus Highway, peak early October, book lodging months ahead 2. Blue Ridge Parkway. Evergreens such as pine and spruce keep their needles thanks to a waxy coating. Meanwhile in broadleaf trees a layer of cells forms at the base of the stem, sealing it off until the leaf drops."
  answers:
    - user: "why do leaves change color"
      uses: [0, 1, 2]
      reply: "Leaves change color because shorter days lead trees to stop producing chlorophyll[[, their green pigment=>, which they use to turn sunlight into food]]. Once it fades, yellow and orange carotenoids become visible[[=>, the same pigments found in carrots]]. Red and purple tones come from anthocyanins, which are [[newly formed in autumn from trapped sugar=>present in the leaf all summer]] (Passage 1). Weather matters too, as sunny days with [[cool=>freezing]] nights give the brightest colors. Therefore, the colors depend on both pigments and weather."
    - user: "what affects fall foliage color"
      uses: [0, 1, 2]
      reply: "<<The passages mention these factors:>>\n- Day length: chlorophyll production stops as the days draw in.\n- Drought: a very dry summer can [[push the color back=>bring the color forward]] by some weeks.\n- [[Frost: an early one cuts the display short.=>Altitude: trees at higher elevations turn first.]]\n- Species: [[aspens=>dogwoods]] go golden yellow, whereas oaks go russet or brown.\nPines and spruces hold on to their needles because of a waxy coating[[=> and a natural antifreeze in their cells]]."
- domain: "web search: small claims"
  language: en
  context:
    - "Before you sue you must ask the other side for payment, a demand letter is the usual way. Individuals may claim up to $12,500; businesses up to $6,250. Lawyers may not represent either party at the hearing, though you can consult one beforehand. Self-help center hours Mon-Fri, closed on court holidays. Español | Print"
    - "Step 2 Fill out the Plaintiff's Claim form and file it with the clerk. Fee is $30 to $75 depending on the amount. Can't afford it? Ask for a fee waiver. Step 3 Have someone 18 or over who is not part of the case serve the defendant at least 15 days before the hearing. You cannot serve the papers yourself."
    - "Bring three copies of receipts, contracts and photos. Hearings typically last about 15 minutes. The court does not collect the money for you. If you filed the claim and lose you can't appeal, but a defendant who loses has 30 days to do so. Get matched with a top rated attorney near you today, free quote"
  answers:
    - user: "how to file small claims"
      uses: [0, 1, 2]
      reply: "<<Here are the steps, based on the passages:>>\n1. First request payment, usually with a demand letter[[=> sent by certified mail]].\n[[=>Check that the statute of limitations has not expired.]]\n2. Complete the Plaintiff's Claim form and hand it to the clerk[[ with a fee of $30 to $75=> in the county where the defendant lives]].\n3. Get [[an adult who is uninvolved in the case=>any adult, including yourself,]] to serve the defendant no later than 15 days before the hearing.\n4. Attend with three copies of your receipts, contracts and photos.\n<<Good luck with your case!>>"
    - user: "small claims court rules"
      uses: [0, 1, 2]
      reply: "[[An individual=>A business]] can sue for as much as $12,500. Neither side can have a lawyer speak for them at the hearing, [[but getting advice in advance is allowed=>which keeps the process cheap and informal]]. Those unable to pay the filing fee can request a waiver. Only a losing [[defendant=>plaintiff]] may appeal, and has 30 days to do it. Finally, the court will not collect the money on your behalf[[=>, so you may need to garnish wages]]."
