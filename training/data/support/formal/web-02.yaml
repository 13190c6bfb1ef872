# Model-written and model-labelled.
- domain: "web search: baking soda and baking powder"
  language: en
  context:
    - "Baking soda is pure sodium bicarbonate and needs an acid in the recipe, such as buttermilk or lemon juice, to produce carbon dioxide. Baking powder already has the acid mixed in, so it only needs liquid.Jump to recipe. This post may contain affiliate links. My grandmother kept both in identical tins, which led to some memorable scones"
    - "Soda is about three times stronger. Out of soda? Use 3 tsp powder for each 1 tsp. Out of powder? 1/4 tsp soda plus 1/2 tsp cream of tartar replaces 1 tsp. Too much soda leaves a soapy, metallic taste. 5. Eggs. See our chart for flax and applesauce swaps 6. Brown sugar"
    - "To check freshness drop half a teaspoon of baking powder in hot water, or baking soda in vinegar. It should fizz at once. Replace opened powder every 6 months. Most supermarket powder is double acting: it reacts once when wet and again in the oven. 212 comments. Pin it for later, follow us for more"
  answers:
    - user: "baking soda vs baking powder"
      uses: [0, 1, 2]
      reply: "The main difference is that [[baking powder=>baking soda]] has its own acid built in. Soda is plain sodium bicarbonate and relies on an acidic ingredient like [[buttermilk or lemon juice=>yogurt, honey or molasses]] to give off carbon dioxide. It is also roughly three times as strong, and overdoing it makes food taste soapy. [[Most store-bought powder works in two stages, first on getting wet and then during baking.=>Baking powder also contains cornstarch, which keeps it dry in the can.]] Therefore, the two cannot be swapped in equal amounts."
    - user: "substitute for baking powder"
      uses: [0, 1, 2]
      reply: "Based on the given passages, each teaspoon of baking powder can be replaced with [[a quarter teaspoon of soda and half a teaspoon of cream of tartar=>half a teaspoon of soda and a quarter teaspoon of cream of tartar]]. [[=>Bake the batter right away so that it does not lose its lift.]] Avoid using too much soda, as it gives a metallic flavor[[=> and a coarse crumb]]. To see whether your soda is still good, add some to [[vinegar=>hot water]] and look for immediate fizzing. <<Happy baking!>>"
    - user: "how to tell if baking powder is still good"
      uses: [0, 1, 2]
      reply: "<<There is a simple test:>>\n1. Measure out half a teaspoon of the powder.\n2. Drop it into hot water.\n3. Watch for [[bubbles, which should appear straight away=>bubbles, which should last at least a minute]].\nAn opened container should be replaced [[twice a year=>every two years]]. [[=>Store it in a cool, dry place to extend its life.]]"
- domain: "web search: sprained ankle"
  language: en
  context:
    - "For the first 2 to 3 days follow RICE. Rest: stop exercise and try not to put weight on it. Ice: apply a pack for up to 20 minutes every 2 to 3 hours. Compression: wrap a bandage around the injury. Elevate: keep it raised on a pillow. Avoid heat, alcohol and massage during this time.Cookies on this site"
    - "Mild sprains usually feel better after 2 weeks, severe ones can take months. Avoid running for up to 8 weeks. Paracetamol eases the pain; wait 48 hours before taking ibuprofen tablets. A sprain is an injury to a ligament whereas a strain affects muscle or tendon. Page last reviewed in April, next review due"
    - "Get an X-ray if you heard a crack, cannot take four steps, or the foot is numb. Some physios now argue that ice delays healing and favor early gentle movement. Shop ankle braces from $14.99 free shipping over $35. 4.6 out of 5 (1,203) Customers also viewed knee sleeves, kinesiology tape"
  answers:
    - user: "how to treat sprained ankle"
      uses: [0, 1, 2]
      reply: "For the first few days, use the RICE method:\n- **Rest:** Stop exercising and keep weight off the ankle[[=>, using crutches if needed]].\n- **Ice:** Apply a pack [[for no more than 20 minutes=>wrapped in a towel for 20 minutes]] every two or three hours.\n- **Compression:** Bandage the injured area.\n- **Elevation:** Prop it up [[on a pillow=>above the level of your heart]].\nParacetamol can help with pain, but ibuprofen tablets should [[wait for two days=>only be taken in the first two days]]. [[Note that some physiotherapists think ice slows recovery.=>Once the swelling subsides, balance exercises can prevent another sprain.]]"
    - user: "sprained ankle healing time"
      uses: [0, 1, 2]
      reply: "A mild sprain generally improves in about a fortnight, while a bad one may need months (Passage 2). [[=>Recovery also depends on your age and general health.]] You should stay off running for [[as long as eight weeks=>the first two weeks only]]. Early on, it is best to avoid heat, alcohol and massage[[=>, as these increase swelling]]. An X-ray is advised if [[you are unable to walk four steps=>bruising spreads to the toes]] or your foot is numb. In summary, healing ranges from weeks to months depending on severity."
- domain: "web search: patching drywall"
  language: en
  context:
    - "Nail holes: press in spackle with a putty knife, let dry, sand. Holes up to 6 inches: 1 Trim loose paper from the edge. 2 Stick a self-adhesive mesh patch over the hole. 3 Spread joint compound over it in a crisscross pattern, feathering the edges. 4 Let dry overnight and add a second coat.Shop this project"
    - "Anything bigger than 6 inches needs a new piece of drywall screwed to furring strips. Check for wires before you cut, they're usually attached to studs. Tape the seams. Sand with 150 grit until flush. Always prime before painting or the patch will show as a dull spot, pros call this flashing. Difficulty: moderate"
    - "I've used toothpaste on pin holes when moving out and got my deposit back lol. Spackle dries in about 30 minutes and shrinks less; joint compound is cheaper for large areas but takes up to 24 hours. A handyman quoted me $120 for a doorknob hole. Reply Share Report 41 upvotes, more posts you may like"
  answers:
    - user: "how to patch hole in drywall"
      uses: [0, 1, 2]
      reply: "For a hole no wider than six inches:\n1. Cut away any loose paper around it[[=> and wipe off the dust with a damp cloth]].\n2. Cover it with a self-adhesive mesh patch.\n3. Apply joint compound [[in crisscross strokes=>with a 10-inch taping knife]], thinning it out at the edges.\n4. Leave it overnight, then put on another coat.\n5. Sand it level [[using 150-grit paper=>while wearing a dust mask]].\n6. Prime and paint.\nLarger holes call for a new piece of drywall fixed to furring strips."
    - user: "spackle or joint compound"
      uses: [0, 1, 2]
      reply: "[[Spackle=>Joint compound]] dries in around half an hour and shrinks less. It is the product suggested for nail holes[[=> and hairline cracks]]. Joint compound [[costs less over big areas=>is easier to sand]], though it can need a full day to dry. Whichever you choose, prime before you paint, [[or the repair will stand out as a dull patch=>and use a roller to match the wall's texture]]. So spackle suits small, quick jobs and compound suits larger ones."
- domain: "web search: credit score"
  language: en
  context:
    - "Payment history makes up 35% of your score and amounts owed 30%. Length of history is 15%, new credit and credit mix 10% each. Scores run from 300 to 850, and 670 or above is considered good. Late payments stay on your report for seven years.See your score free, no card required. Get started"
    - "1. Set up autopay for at least the minimum. 2. Keep balances under 30% of your limit. 3. Don't close old cards, doing so cuts your available credit. 4. Dispute errors; bureaus have 30 days to investigate. 5. Consider a... Continue reading with a subscription. Already a member? Log in. Most popular in Money this week"
    - "Checking your own score is a soft inquiry and has no effect. A hard inquiry, when a lender checks, typically costs fewer than five points. Myth: you need to carry a balance to build credit. You don't. Income is not part of the score. Our picks for best travel cards, rates and fees apply"
  answers:
    - user: "how to raise credit score"
      uses: [0, 1, 2]
      reply: "<<The passages suggest several ways to improve your score:>>\n1. Automate at least your minimum payment, since payment history counts for [[35%=>half]] of the score.\n2. Use less than 30% of your credit limit[[=>, and ideally less than 10%]].\n3. Leave old cards open, because closing them [[reduces the credit available to you=>lowers the average age of your accounts]].\n4. Challenge mistakes on your report.\n[[=>You can also become an authorized user on a relative's card.]]\nFollowing these steps can help raise your score."
    - user: "does checking credit lower score"
      uses: [0, 1, 2]
      reply: "No, looking at your own score is a soft inquiry and does not change it. A check by a lender is different, as it counts as a hard inquiry. That usually takes off [[under=>at least]] five points[[=> and stays on your report for two years]]. [[New credit accounts for a tenth of the overall score.=>The passages do not say how much weight new credit carries.]] <<I hope that answers your question.>>"
- domain: "pencarian web: perpanjang SIM"
  language: id
  context:
    - "Syarat perpanjang SIM: 1. SIM lama yang masih berlaku 2. KTP asli dan fotokopi 3. Surat keterangan sehat 4. Hasil tes psikologi. Jika masa berlaku lewat satu hari saja, pemohon harus membuat SIM baru.Simak Video Pilihan di Bawah Ini. Halaman selanjutnya, berita otomotif terpopuler pekan ini dan harga motor bekas terbaru"
    - "Biaya perpanjangan SIM A Rp80.000 dan SIM C Rp75.000, belum termasuk tes kesehatan dan psikologi. Layanan SIM Keliling hanya melayani perpanjangan SIM A dan C, beroperasi pukul 08.00-14.00. Jadwal dapat berubah sewaktu-waktu. Baca juga: ganjil genap hari ini berlaku di 25 ruas jalan, cek daftarnya sebelum berangkat kerja"
    - "Perpanjangan juga bisa lewat aplikasi, paling cepat 90 hari sebelum masa berlaku habis. Unggah dokumen dan pas foto berlatar biru, bayar melalui virtual account, lalu SIM dikirim lewat pos. Proses 3-7 hari kerja. Komentar: punya saya dua minggu belum sampai juga min, tolong dicek. Balas, suka, laporkan komentar ini"
  answers:
    - user: "cara perpanjang sim online"
      uses: [0, 1, 2]
      reply: "<<Berikut caranya menurut kutipan:>>\n1. Siapkan SIM lama, KTP, surat sehat, dan [[hasil tes psikologi=>foto tanda tangan di kertas putih]].\n2. Ajukan lewat aplikasi, paling [[awal=>lambat]] 90 hari sebelum SIM habis.\n[[=>Daftarkan nomor ponsel Anda dan masukkan kode OTP.]]\n3. Unggah berkas beserta pas foto berlatar biru.\n4. Bayar lewat virtual account.\n5. Tunggu SIM diantar pos[[; prosesnya 3 sampai 7 hari kerja=> atau ambil sendiri di Satpas]]."
    - user: "biaya perpanjang sim c"
      uses: [0, 1, 2]
      reply: "Biaya perpanjangan SIM C adalah [[Rp75.000=>Rp80.000]]. Angka itu [[di luar=>sudah mencakup]] tes kesehatan dan psikologi. [[<<Kutipan tidak menyebut tarif kedua tes tersebut.>>=>Kutipan tidak menyebut tarif untuk SIM A.]] Anda dapat mengurusnya di SIM Keliling antara pukul 08.00 dan 14.00. Jangan sampai terlambat, sebab lewat sehari pun Anda harus membuat SIM baru[[=> dengan ujian teori dan praktik]]."
- domain: "web search: alligators and crocodiles"
  language: en
  context:
    - "Look at the snout. Alligators have a wide, U-shaped one while a crocodile's is pointed like a V. With the mouth shut an alligator shows only its upper teeth; on a croc the big fourth lower tooth sticks up too. Gators are nearly black, crocodiles olive or tan.Book your airboat tour today! Kids under 3 ride free"
    - "Crocodiles have working salt glands on the tongue so can live in brackish and salt water. Alligators stick to freshwater marshes and lakes. South Florida is the only place where both live side by side. Quiz: which reptile are you? 7. Caimans, smaller cousins found in Central and South America 8. Gharials"
    - "Adult male American alligators average 11 feet. The saltwater crocodile can exceed 20 feet and is the largest living reptile. Feeding wild alligators is illegal in Florida. Keep at least 60 feet away and don't swim at dusk or dawn, when they are most active. Report nuisance animals to the state hotline."
  answers:
    - user: "difference alligator crocodile"
      uses: [0, 1, 2]
      reply: "Alligators and crocodiles differ in looks and habitat. The [[alligator=>crocodile]] has a broad, rounded snout shaped like a U. Alligators are also darker, being almost black, whereas crocodiles are olive or tan[[=>, which camouflages them on muddy banks]]. Salt glands [[on their tongues=>near their eyes]] let crocodiles live in salty water, while alligators keep to fresh water. [[A closed mouth is another clue, as only the crocodile shows a lower tooth.=>Temperament is another clue, as crocodiles tend to be more aggressive.]] Despite these differences, both are found in South Florida."
    - user: "where do alligators live and how big"
      uses: [0, 1, 2]
      reply: "Alligators live in freshwater lakes and marshes[[=> across the southeastern United States and China]]. Grown males of the American species are [[11=>20]] feet long on average (Passage 3). By comparison, the saltwater crocodile, the biggest reptile alive, can pass 20 feet[[=> and weigh over a ton]]. If you meet one, stay 60 feet back or more. Feeding wild alligators is against the law in Florida[[=> because they lose their fear of people]]."
- domain: "web search: Excel drop-down list"
  language: en
  context:
    - "1. Type the entries in a single column with no blank cells. 2. Select the cell where you want the list. 3. On the Data tab click Data Validation. 4. In the Allow box choose List. 5. Click in Source and select your range, leaving out the header. 6. OK.Applies to desktop and web. Download our examples"
    - "You can also type items straight in the Source box separated by commas e.g. Yes,No,Maybe. If your entries are in a Table the drop-down updates by itself as you add rows. If Data Validation is greyed out the sheet may be protected or shared. Master spreadsheets in 30 days, enroll now and save 40%"
    - "To remove: select the cell, open Data Validation and press Clear All. Existing values stay in the cells. On the Error Alert tab, Stop blocks anything not on the list, while Warning lets people go ahead after a prompt. Asked 6 years ago, viewed 91k times. Not the answer you're looking for? Browse other questions"
  answers:
    - user: "create drop down list excel"
      uses: [0, 1, 2]
      reply: "<<Sure! Follow these steps:>>\n1. Enter your options in one column [[without gaps=>on a separate, hidden sheet]].\n2. Click the cell that should hold the list.\n3. Go to the [[Data=>Insert]] tab and open Data Validation.\n4. Pick List under Allow[[=> and make sure In-cell dropdown is ticked]].\n5. Set Source to your range, [[minus=>including]] the header, and click OK.\nAlternatively, type the options into Source with commas between them."
    - user: "excel data validation greyed out / remove dropdown"
      uses: [0, 1, 2]
      reply: "A greyed-out button may mean that the sheet is [[shared or protected=>in cell edit mode]]. [[<<The passages do not explain how to lift that restriction.>>=>You can fix this by choosing Unprotect Sheet on the Review tab.]] To delete a drop-down, select its cell, open Data Validation and click Clear All. Anything already entered [[will be kept=>will be erased]]. If you only want to permit other entries, the [[Warning=>Stop]] alert lets users continue after a prompt."
