# Model-written and model-labelled.
- domain: "web search: cold brew"
  language: en
  context:
    - "Combine 1 cup coarsely ground coffee with 4 cups cold water in a jar. Stir, cover and steep 12 to 18 hours in the fridge. Strain through cheesecloth. This makes a concentrate, so cut it half and half with water or milk.Yield 6 servings. Equipment: jar, sieve. Nutrition information is an estimate"
    - "Iced coffee is brewed hot then chilled, and is ready in minutes. Cold brew never meets heat, and tastes smoother and less bitter. Cafes charge about a dollar more for it. Nitro is cold brew infused with nitrogen. Order ahead in the app and earn double points on Tuesdays, at participating stores"
    - "Undiluted concentrate keeps for up to two weeks refrigerated, once diluted only 2-3 days. A fine grind makes it muddy. Going past 24 hours brings out woody flavors. 8 best cold brew makers, we tested 23. Can I reuse the grounds? I put them on my hydrangeas. Leave a reply, your email will not be published"
  answers:
    - user: "how to make cold brew"
      uses: [0, 1, 2]
      reply: "<<Making cold brew is simple:>>\n1. Grind the coffee coarsely[[, because a fine grind turns it muddy=>, to about the texture of raw sugar]].\n2. Stir one cup of it into four cups of cold [[=>filtered ]]water.\n3. Cover and refrigerate for 12 to 18 hours.\n4. Pour it through cheesecloth.\n5. Dilute with an equal amount of milk or water[[=> and sweeten with simple syrup to taste]].\nThe concentrate lasts up to a fortnight in the fridge [[before=>after]] it is diluted."
    - user: "cold brew vs iced coffee"
      uses: [0, 1, 2]
      reply: "The difference lies in how they are brewed. Iced coffee is made hot and then cooled, so it takes only minutes. Cold brew steeps without heat for many hours, giving a [[smoother, less bitter taste=>smoother taste that is gentler on the stomach]]. In cafes, [[cold brew=>iced coffee]] costs roughly a dollar extra. [[<<The passages do not compare their caffeine content.>>=>It also tends to contain more caffeine.]]"
- domain: "web search: ticks"
  language: en
  context:
    - "1. Use fine-tipped tweezers to grasp the tick as close to the skin as possible. 2. Pull upward with steady pressure, don't twist. 3. Clean the bite with rubbing alcohol or soap and water. 4. Flush the tick or seal it in a bag. Do not use nail polish, petroleum jelly or a match.Page last reviewed"
    - "In most cases a tick must be attached 36 to 48 hours to pass on Lyme disease. A rash appears in 70-80% of infected people, 3 to 30 days after the bite. See a doctor if you get a rash or fever. Most are cured with 2-4 weeks of antibiotics. Donate now to fund research"
    - "Prevention: repellent with 20% DEET on skin, permethrin on clothing only. Shower within two hours of coming indoors. Ten minutes in a hot dryer kills ticks on dry clothes. If mouthparts break off leave them, the skin will heal. Flea and tick chews for dogs, save 35% on first autoship order"
  answers:
    - user: "how to remove a tick"
      uses: [0, 1, 2]
      reply: "Grip the tick right next to the skin with fine tweezers[[=>, avoiding squeezing its body]]. Draw it upward steadily [[without twisting=>with a gentle twist]]. If the mouthparts snap off, you can [[let them be=>dig them out with a needle]]. Wash the spot with soap and water or use rubbing alcohol. Then flush the tick or close it in a bag[[=> so that it can be identified later]]. Consult a doctor should a fever or rash develop."
    - user: "prevent tick bites"
      uses: [0, 1, 2]
      reply: "<<According to the passages, you can protect yourself in these ways:>>\n* Put a 20% DEET repellent on your skin.\n* Use permethrin on [[clothes but not skin=>both skin and clothes]].\n* [[Take a shower no more than two hours after going inside.=>Wear long sleeves and tuck your pants into your socks.]]\n* Tumble dry clothes on hot for ten minutes.\nPrompt removal matters, since Lyme disease [[usually=>always]] takes 36 to 48 hours of attachment to spread."
- domain: "web search: term and whole life insurance"
  language: en
  context:
    - "Term life covers a set period, usually 10, 20 or 30 years, and pays nothing if you outlive it. Whole life lasts as long as you pay premiums and builds cash value that grows at a guaranteed rate.Compare quotes from 12 insurers. No spam calls. Why you can trust our editorial team"
    - "A healthy 35 year old pays about $28 a month for a $500,000 20-year term policy versus about $450 for whole life. Smokers pay two to three times more. Many term policies can be converted to permanent without a new medical exam. Rates shown are samples and valid as of last quarter. Methodology"
    - "You can borrow against the cash value, but unpaid loans reduce the death benefit. Surrender charges apply in the first 10 years. A common guideline is cover of ten times your income. Caller, I'd cancel that thing tomorrow. Listen to the full episode. Related: what is an annuity, do I need a will"
  answers:
    - user: "term vs whole life"
      uses: [0, 1, 2]
      reply: "Term insurance runs for a fixed number of years[[=>, making it a good fit for covering a mortgage]]. Whole life continues for as long as premiums are paid and accumulates cash value [[at a guaranteed rate=>on a tax-deferred basis]]. Term is much cheaper, at about $28 a month against $450 for a healthy 35-year-old. You can take loans against [[a whole life=>either]] policy, though anything unpaid lowers the payout. [[Many=>All]] term policies can later be made permanent with no new exam. Ultimately, term costs less while whole life lasts longer."
    - user: "how much life insurance do i need and cost"
      uses: [0, 1, 2]
      reply: "[[A common rule of thumb is ten times what you earn.=>The passages offer no guideline on how much cover to buy.]] [[=>You should also factor in debts and your children's education.]] As for cost, $500,000 of 20-year term cover is roughly $28 [[a month=>a year]] for a healthy person of 35 (Passage 2). Smoking doubles or triples the price. <<Consider speaking with an adviser about your own situation.>>"
- domain: "web search: fruit flies"
  language: en
  context:
    - "Pour an inch of apple cider vinegar in a glass and add two drops of dish soap. The soap breaks the surface tension so they sink. Or cover with plastic wrap and poke small holes. White vinegar did not work in our test.We tried 5 traps and the winner surprised us. Read more"
    - "Traps only catch adults. Females lay up to 500 eggs on fermenting fruit and the life cycle takes about 8 days, so find the source. Throw out overripe produce, rinse bottles before recycling, and scrub drains with a stiff brush. Bleach down the drain is not effective. Extension publication 621, revised"
    - "Fruit flies are tan with red eyes. Fungus gnats are black and hang around houseplants; let the top two inches of soil dry out to get rid of them. Drain flies look like tiny moths. Schedule your free inspection, $50 off first service for new customers. Ants Bed bugs Cockroaches Rodents Termites"
  answers:
    - user: "get rid of fruit flies"
      uses: [0, 1, 2]
      reply: "<<Here is how to get rid of fruit flies:>>\n1. Discard produce that is past its best[[=> and keep the rest in the refrigerator]].\n2. Rinse bottles before they go in the recycling.\n3. Clean drains with [[a stiff brush=>bleach]].\n[[=>Take out the trash daily and wipe up spills.]]\n4. Set out a glass of [[cider=>white]] vinegar with a couple of drops of dish soap, which makes the flies sink.\nRemoving the source is essential because traps only catch the adults."
    - user: "fruit flies or gnats difference"
      uses: [0, 1, 2]
      reply: "You can tell them apart by color and location. Fruit flies are tan, have red eyes and breed on fermenting fruit. Fungus gnats are [[black=>moth-like]] and stay near houseplants[[=>, where their larvae feed on roots]]. To deal with gnats, [[allow the upper two inches of soil to dry=>place yellow sticky traps by the pots]]. For fruit flies, a cider vinegar trap catches the adults."
- domain: "pencarian web: laptop lemot"
  language: id
  context:
    - "1. Matikan program startup lewat Task Manager, tekan Ctrl + Shift + Esc lalu buka tab Startup. 2. Jalankan Disk Cleanup untuk menghapus berkas sementara. 3. Sisakan ruang kosong minimal 15% di drive C. 4. Copot aplikasi yang tak dipakai.Daftar isi, sembunyikan. Rekomendasi laptop 5 jutaan terbaik tahun ini"
    - "Mengganti HDD dengan SSD memberi dampak paling besar, waktu booting turun dari dua menit menjadi sekitar 20 detik. SSD 256 GB dijual mulai Rp300 ribu. RAM disarankan minimal 8 GB, tetapi pada sebagian laptop RAM disolder dan tidak bisa ditambah. Servis panggilan area Jabodetabek, hubungi admin kami sekarang juga"
    - "Laptop yang kepanasan akan menurunkan kecepatan prosesornya. Bersihkan kipas enam bulan sekali dan jangan dipakai di atas kasur. Menekan refresh berulang kali tidak ada gunanya. Ane sudah instal ulang tetap lemot, ternyata harddisk bad sector. Kutip, balas. Halaman 2 dari 9, masuk untuk ikut berdiskusi di forum ini"
  answers:
    - user: "cara mengatasi laptop lemot"
      uses: [0, 1, 2]
      reply: "<<Anda bisa mencoba langkah berikut:>>\n1. Nonaktifkan program startup melalui Task Manager.\n2. Hapus berkas sementara dengan Disk Cleanup[[=> dan kosongkan Recycle Bin]].\n3. [[Buang aplikasi yang tidak digunakan.=>Pindai laptop dengan antivirus.]]\n4. Bersihkan kipas [[dua kali setahun=>sebulan sekali]], sebab panas berlebih memperlambat prosesor.\n5. Ganti HDD dengan SSD[[, langkah yang paling besar pengaruhnya=>, yang juga lebih hemat baterai]].\n<<Semoga berhasil!>>"
    - user: "upgrade ssd atau ram dulu"
      uses: [0, 1, 2]
      reply: "Menurut Kutipan 2, peningkatan terbesar datang dari [[SSD=>RAM]]. Waktu menyala bisa terpangkas dari dua menit menjadi kira-kira 20 detik. [[Harga SSD 256 GB mulai dari Rp300 ribu.=>Kutipan tidak menyebutkan harga SSD.]] RAM dianjurkan sedikitnya 8 GB[[=> agar lancar membuka banyak aplikasi]]. Namun, RAM pada sebagian laptop tidak dapat ditambah karena disolder."
- domain: "web search: dying without a will"
  language: en
  context:
    - "Dying without a will is called intestacy, and state law decides who inherits. Typically the spouse and children come first, then parents, then siblings. Unmarried partners and stepchildren usually get nothing. The state takes the property only if no relatives can be found.Make your will online in 20 minutes from $89"
    - "The probate court appoints an administrator, who lists the assets, pays debts and distributes what's left. This takes 9 to 18 months on average. Life insurance and retirement accounts with a named beneficiary skip probate. So does a jointly owned home with right of survivorship. Call for a consultation, offices in three counties"
    - "Requirements for a valid will 1. Be 18 or older and of sound mind 2. Put it in writing 3. Sign before two witnesses. Notarizing isn't required in most states. About half of states accept handwritten wills without witnesses. Five celebrities who died without one. Survey: two thirds of adults have no estate plan"
  answers:
    - user: "what happens if you die without a will"
      uses: [0, 1, 2]
      reply: "If you die without a will, state law determines who gets your property. Your spouse and children are normally first in line, followed by [[parents and then siblings=>siblings and then parents]]. A court names an administrator to settle debts and share out the rest[[, which averages 9 to 18 months=>, and it also chooses a guardian for minor children]]. Partners you were not married to generally receive nothing[[=>, and neither do friends or charities]]. Retirement accounts [[with=>without]] a named beneficiary bypass probate. The state inherits only when no family can be traced."
    - user: "how to make a will legal"
      uses: [0, 1, 2]
      reply: "<<The passages list these requirements:>>\n- You must be at least 18 and mentally competent.\n- The will must be written down[[=> and name an executor]].\n- You must sign it in front of two witnesses[[=> who do not inherit under it]].\nMost states [[do not insist on=>insist on]] a notary. [[Roughly half allow an unwitnessed will if it is handwritten.=>It is wise to review the will after a marriage or divorce.]]"
- domain: "web search: how solar panels work"
  language: en
  context:
    - "Sunlight striking silicon cells knocks electrons loose, creating direct current. An inverter turns this into the alternating current that homes use. Surplus power flows to the grid, and where net metering exists you get a bill credit.Enter your address to see how much you could save. As seen on national TV"
    - "Most home panels are 18-22% efficient. On overcast days they make 10 to 25% of normal output. They actually do better in cold than in heat. Output drops around 0.5% a year and warranties run 25 years. Inverters need replacing after 10-15. FAQ 7. Will hail break them? 8. What if I move?"
    - "Grid-tied systems shut off in a blackout unless you have a battery, which adds about $10,000. South-facing roofs produce the most. Typical payback is 7 to 10 years, though one reader in a shaded lot calculates 19. Beware of door-to-door offers of free panels. Consumer alerts, file a complaint, get email updates"
  answers:
    - user: "how do solar panels work"
      uses: [0, 1, 2]
      reply: "Solar panels generate electricity when light frees electrons in their silicon cells[[=>, a process called the photovoltaic effect]]. The result is [[direct=>alternating]] current, which an inverter converts for household use. Any excess goes to the grid[[ and earns a credit in places with net metering=>, and the home draws from the grid at night]]. Most residential panels have an efficiency of around a fifth. They keep working under cloud, at 10 to 25% of their usual output."
    - user: "are solar panels worth it"
      uses: [0, 1, 2]
      reply: "<<That depends on your home.>>\n**Advantages:**\n- They typically pay for themselves in seven to ten years.\n- [[Warranties last a quarter of a century.=>They reduce your carbon footprint and can raise your home's value.]]\n\n**Drawbacks:**\n- The [[inverter=>panels]] will need replacing after 10 to 15 years.\n- A grid-tied system stops in an outage [[unless you add=>even if you add]] a battery, at about $10,000.\n- One reader with a shaded lot expects payback to take 19 years."
