# Model-written and model-labelled.
- domain: "web search: red wine stains"
  language: en
  context:
    - "Act fast and blot, don't rub. 1 Stretch the fabric over a bowl and flush from the back with cold water. 2 Mix one part dish soap with two parts hydrogen peroxide and apply. 3 Leave 20 minutes. 4 Launder as usual. Peroxide can bleach, so use on whites only.Watch the video. 5 laundry myths"
    - "Do not put the garment in the dryer until the mark is completely gone as heat sets it. For colors, soak overnight in oxygen bleach. Silk and wool should go to a dry cleaner. White wine does not remove red, our lab found. Subscribe for $2 a month and get a free tote bag"
    - "On carpet pour on plenty of salt while still wet, let dry, vacuum. Other experts say that salt can fix the stain permanently and prefer club soda. Our technicians are available 7 days, three rooms for $99, some restrictions apply. Serving the tri-county area. Upholstery, tile and grout, air ducts, request a quote"
  answers:
    - user: "get red wine out of shirt"
      uses: [0, 1, 2]
      reply: "<<Based on the passages, here is what to do:>>\n1. Blot straight away without rubbing[[=>, which would push the wine deeper into the fibers]].\n2. Run cold water through the [[reverse=>front]] of the fabric.\n3. On a white shirt, apply dish soap mixed with [[twice=>half]] as much hydrogen peroxide and wait 20 minutes.\n4. For a colored shirt, [[soak it in oxygen bleach until morning=>test the mixture on a hidden seam first]].\n5. Wash normally, and keep it out of the dryer until the stain has vanished.\nSilk or wool is best left to a dry cleaner."
    - user: "does salt remove wine stains carpet"
      uses: [0, 1, 2]
      reply: "The sources disagree on this. One suggestion is to cover the wet spill generously with salt[[ and vacuum once it is dry=> so that it draws out the liquid]]. Other experts warn that salt may make the mark permanent and recommend [[club soda=>white vinegar and baking soda]] instead. White wine was found [[not to work=>to work well]] on red wine stains. Therefore, salt is an option but carries some risk."
- domain: "web search: iron in the diet"
  language: en
  context:
    - "Adult men need 8 mg of iron a day, women 19-50 need 18 mg and 27 mg in pregnancy. Heme iron from meat and seafood is absorbed more easily than the non-heme iron in plants. Vegetarians need 1.8 times as much.Fact sheet for consumers. Table 2 selected food sources, see references 4, 5"
    - "12 foods high in iron 1. Oysters 2. Beef liver, 5 mg per 3 oz 3. Lentils, 6.6 mg per cooked cup 4. Spinach 5. Fortified cereal. Pair them with vitamin C to boost absorption. Tea and coffee with meals reduce it. Evidence based. Our experts continually monitor the health and wellness space"
    - "Symptoms of deficiency include tiredness, pale skin, shortness of breath and cravings for ice. A ferritin blood test confirms it. Supplements may cause constipation and dark stools. Keep them away from children, overdose can be fatal. Request an appointment. Heavy periods are the most common cause in younger women. Print this page"
  answers:
    - user: "foods high in iron"
      uses: [0, 1, 2]
      reply: "Iron-rich foods named in the passages include:\n- Oysters\n- Beef liver, with 5 mg in three ounces\n- [[Lentils=>Lentils, chickpeas and tofu]]\n- Spinach\n- [[Cereal with added iron=>Pumpkin seeds]]\nThe body takes up iron from [[meat and seafood=>plants]] more readily. You will absorb more if you eat these foods with vitamin C[[=>, such as oranges or bell peppers]]."
    - user: "low iron symptoms"
      uses: [0, 1, 2]
      reply: "Low iron can cause fatigue, paleness, breathlessness and [[an urge to eat ice=>brittle nails]] (Passage 3). [[=>This happens because the body needs iron to carry oxygen in the blood.]] Among younger women, the leading cause is [[heavy menstruation=>a vegetarian diet]]. It is confirmed by testing ferritin in the blood. Supplements [[can=>always]] lead to constipation and must be stored out of children's reach. <<Please talk to a doctor if you are concerned.>>"
    - user: "how much iron per day"
      uses: [0, 1, 2]
      reply: "The amount depends on sex, age and diet. Men require 8 mg daily, and women aged 19 to 50 require 18 mg[[=> to make up for menstrual losses]]. [[In pregnancy, the figure rises to 27 mg.=>No figure is provided for pregnancy.]] Vegetarians need [[nearly double=>about half]] the usual amount. [[<<The passages give no figure for children.>>=>After 50, women need only 8 mg.]]"
- domain: "web search: LLC or sole proprietorship"
  language: en
  context:
    - "A sole proprietorship exists automatically once you start doing business, no state filing needed. The catch: you're personally liable for business debts. An LLC is a separate legal entity, which generally shields your house and savings.Start your LLC for $0 + state fees. Trusted by 2 million owners. Excellent 4.7 stars"
    - "To form an LLC: 1. Pick a name not already taken in your state 2. Appoint a registered agent 3. File articles of organization, $50 to $500 4. Get an EIN, free from the IRS. Many states also charge an annual fee. Mixing personal and business money can cost you the liability protection."
    - "By default a single-member LLC is taxed exactly like a sole proprietor: profit goes on Schedule C and you pay 15.3% self-employment tax. An LLC can elect S corporation status, a sole proprietor cannot. Quarterly deadlines calculator. Hobby or business? Nine factors. File with confidence, maximum refund guaranteed, see details"
  answers:
    - user: "llc vs sole proprietorship"
      uses: [0, 1, 2]
      reply: "The key differences are liability and setup. A sole proprietorship needs no state filing, but the owner answers personally for its debts. An LLC is legally separate and [[usually=>always]] protects personal assets[[=>, and it can look more credible to clients and lenders]]. Forming one costs between $50 and $500[[, and many states add a yearly fee=> and takes a few weeks]]. By default, a one-owner LLC pays [[the same tax as=>less tax than]] a sole proprietor. In short, an LLC offers more protection in return for paperwork and fees."
    - user: "how to start an llc"
      uses: [0, 1, 2]
      reply: "<<You can form an LLC in a few steps:>>\n1. Choose a name that is still available in your state.\n2. Name a registered agent[[=> to receive legal documents]].\n3. Submit articles of organization.\n[[=>Draft an operating agreement that sets out how the company is run.]]\n4. Obtain an EIN from the IRS, [[which costs nothing=>which costs $50]].\nAfterwards, keep business and personal funds apart[[, or you may lose your liability protection=>, and apply for any local licenses you need]]."
- domain: "web search: pruning roses"
  language: en
  context:
    - "Prune most roses in late winter just as the buds begin to swell. Ramblers, which bloom once on old wood, are the exception: do those right after flowering in summer. Use bypass pruners rather than anvil type, which crush the stem.Zone map. Ask an expert. Bare root roses now shipping for spring"
    - "1. Strip remaining leaves. 2. Cut out dead wood, it's brown inside, live wood is green. 3. Remove crossing canes and anything thinner than a pencil. 4. Shorten the rest by a third, cutting 1/4 inch above an outward-facing bud at 45 degrees. Aim for an open vase shape. Photo credit staff"
    - "Don't compost the clippings, black spot overwinters on them. Stop deadheading six weeks before first frost. A trial found that bushes cut with a hedge trimmer flowered just as well as hand pruned ones. My neighbour seals cuts with glue is this necessary? Answered by a volunteer master gardener, click to expand"
  answers:
    - user: "how to prune roses"
      uses: [0, 1, 2]
      reply: "1. Use bypass pruners[[, since the anvil kind crushes stems=>, and wear thick gloves against the thorns]].\n2. Take off any leaves still on the plant.\n3. Remove dead wood, which is [[brown=>green]] inside, along with crossing or very thin canes.\n4. Reduce what is left by one third, making angled cuts just above an outward-facing bud[[=> so that water runs off]].\n5. Work toward an open vase form[[=> to improve air circulation]].\n6. Keep the clippings out of the compost, because black spot survives the winter on them."
    - user: "when to prune roses"
      uses: [0, 1, 2]
      reply: "For most roses, the right time is late winter, when the buds start swelling (Passage 1). Ramblers should instead be cut back [[in summer once they finish blooming=>in spring before they bloom]]. They flower only once, on old wood. Deadheading should end six weeks ahead of the first frost[[=> to let the plant harden off]]. <<Let me know if you have other gardening questions!>>"
- domain: "pencarian web: tabungan dan deposito"
  language: id
  context:
    - "Tabungan bisa ditarik kapan saja lewat ATM, sedangkan deposito hanya dapat dicairkan saat jatuh tempo dengan tenor 1, 3, 6, atau 12 bulan. Pencairan lebih awal dikenai penalti.Buka rekening sekarang tanpa ke cabang, dapatkan cashback. Syarat dan ketentuan berlaku. Artikel terkait: cara mengatur gaji bulanan bagi pekerja baru"
    - "Bunga deposito berkisar 3-5% per tahun, jauh di atas tabungan yang umumnya di bawah 1%. Bunga dikenai pajak 20% untuk simpanan di atas Rp7,5 juta. 3. Setoran awal. Deposito biasanya mulai Rp8 juta, tabungan cukup Rp50 ribu. 4. Bukti kepemilikan berupa bilyet. Coba kalkulator simulasi kami di bawah ini"
    - "Keduanya dijamin LPS hingga Rp2 miliar per nasabah per bank, asalkan bunganya tidak melebihi tingkat bunga penjaminan. Fitur ARO memperpanjang deposito secara otomatis. Harga emas hari ini turun tipis, IHSG ditutup menguat. Ikuti saluran kami untuk berita keuangan terbaru setiap pagi, gratis dan tanpa iklan. Tag: bank, investasi, simpanan"
  answers:
    - user: "beda tabungan dan deposito"
      uses: [0, 1, 2]
      reply: "<<Berikut perbedaannya:>>\n- **Penarikan:** tabungan dapat diambil sewaktu-waktu[[=> sehingga cocok untuk dana darurat]], sedangkan deposito menunggu jatuh tempo.\n- **Bunga:** [[deposito=>tabungan]] memberi sekitar 3-5% setahun.\n- **Setoran awal:** tabungan cukup Rp50 ribu, deposito lazimnya mulai Rp8 juta.\n[[Keduanya sama-sama masuk penjaminan LPS, dengan batas dan syarat tertentu.=>Tabungan juga dikenai biaya administrasi bulanan, sedangkan deposito tidak.]]\nJadi, deposito berbunga lebih tinggi tetapi kurang luwes."
    - user: "apakah deposito aman"
      uses: [0, 1, 2]
      reply: "Deposito dijamin LPS sampai Rp2 miliar untuk tiap nasabah di [[tiap bank=>seluruh bank secara gabungan]]. Syaratnya, bunga yang diterima tidak [[lebih tinggi=>lebih rendah]] dari tingkat bunga penjaminan. [[=>Nilainya juga tidak terpengaruh naik turunnya pasar.]] Perlu diingat, ada penalti bila dana dicairkan sebelum waktunya. Bunganya pun dipotong pajak 20% jika simpanan melebihi Rp7,5 juta."
- domain: "web search: mitosis and meiosis"
  language: en
  context:
    - "Mitosis is one division giving two genetically identical diploid cells. The body uses it for growth and repair. Meiosis involves two divisions and yields four haploid cells, each different. It makes eggs and sperm.Comparison chart, edit this. Test yourself with 10 practice questions and track your progress with a free account"
    - "In prophase I homologous chromosomes pair up and swap segments, called crossing over. This does not happen in mitosis. Human body cells have 46 chromosomes and gametes 23. In both processes DNA is copied just once, beforehand, during interphase. Figure 7.4 not available. Previous section | Next section | Key terms"
    - "Remember PMAT: prophase, metaphase, anaphase, telophase. Walther Flemming described mitosis in 1882. When chromosomes fail to separate in meiosis it's known as nondisjunction. thanks this saved my exam!! can someone explain cytokinesis i still dont get it. 2 years ago, 14 votes. Show more comments, sort by top voted or most recent"
  answers:
    - user: "mitosis vs meiosis"
      uses: [0, 1, 2]
      reply: "Mitosis and meiosis differ in purpose and outcome. Mitosis serves [[growth and repair=>growth, repair and asexual reproduction]] and produces two identical cells. Meiosis forms eggs and sperm, dividing twice to give four [[haploid=>diploid]] cells. Only meiosis features crossing over, in which paired chromosomes trade segments[[=>, supplying the variation that drives evolution]]. One thing they share is that DNA is duplicated [[a single time=>twice]] in advance. <<I hope this clarifies the difference.>>"
    - user: "what happens in meiosis"
      uses: [0, 1, 2]
      reply: "According to the passages, the DNA is first copied during interphase. In prophase I, homologous chromosomes come together and exchange pieces. [[=>They then line up in the middle of the cell and are pulled apart by spindle fibers.]] After two divisions there are four distinct cells, which in humans hold [[23=>46]] chromosomes each. A failure of the chromosomes to separate is termed nondisjunction[[=> and can cause Down syndrome]]."
- domain: "web search: phone storage"
  language: en
  context:
    - "Go to Settings > General > iPhone Storage to see what is using space. Offload App removes the app but keeps its documents and data; Delete App removes both. Your device may also show recommendations at the top of the screen.Published date March 12. Helpful? Start a discussion in the support communities"
    - "2. Photos. Turn on Optimize Storage to keep small versions on the phone and originals in iCloud. Only 5GB is free. Deleted pictures sit in Recently Deleted for 30 days, still taking up room, so empty it. 3. Messages. Change Keep Messages from Forever to 1 year or 30 days. Advertisement, scroll to continue"
    - "Clear Safari's cache with Clear History and Website Data. Buying more iCloud does not add storage to the phone itself. System Data was 40GB on mine and only a backup and restore shrank it. Cleaner apps did nothing. Me too (2,418) This thread has been closed by the system or the community team"
  answers:
    - user: "free up space on iphone"
      uses: [0, 1, 2]
      reply: "<<Here are a few things to try:>>\n1. Check what takes up room under Settings > General > iPhone Storage.\n2. Offload apps, which [[preserves=>erases]] their data.\n3. Enable Optimize Storage so that the originals of your photos live in iCloud.\n4. Empty Recently Deleted, where pictures otherwise linger for [[30 days=>a year]].\n5. [[Shorten how long messages are kept.=>Remove downloaded music and podcasts.]]\n6. Clear Safari's history and website data[[=>, which will sign you out of websites]]."
    - user: "does icloud give more phone storage"
      uses: [0, 1, 2]
      reply: "No, paying for more iCloud does not increase the phone's own capacity (Passage 3). It can still help, since Optimize Storage leaves only [[reduced copies=>the originals]] of photos on the device. The free allowance is 5GB[[=>, shared with your backups]]. [[<<The passages do not list prices for larger plans.>>=>A 50GB plan costs about a dollar a month.]]"
