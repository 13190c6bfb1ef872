# Model-written and model-labelled.
- language: en
  input: "Who were the two founders of Microsoft?"
  reference: "Bill Gates and Paul Allen"
  correct: ["Allen and Gates.", "Childhood friends **Paul Allen** and **Bill Gates** started it in Albuquerque in 1975."]
  incorrect: ["Bill Gates.", "Microsoft was founded in Albuquerque in 1975 by Paul Allen, who also came up with the name."]
- language: id
  input: "Dokumen apa saja yang harus saya bawa untuk membuka rekening giro?"
  reference: "KTP, NPWP, dan surat izin usaha."
  correct: ["Izin usaha, NPWP, KTP.", "Mohon siapkan NPWP serta KTP Anda, lalu sertakan surat izin usaha saat datang ke cabang."]
  incorrect: ["KTP dan NPWP.", "Terima kasih atas minat Anda! Silakan siapkan:\n\n- KTP\n- Surat izin usaha\n\nPetugas kami siap membantu di cabang."]
- language: en
  input: "What can I show at the door to prove my age?"
  reference: "A driving licence, a passport or a national ID card."
  correct: ["Your driving licence.", "A passport will do nicely. Enjoy the show!"]
  incorrect: ["Your library card.", "A gym pass or a bank card will do nicely. Enjoy the show!"]
- language: en
  input: "How much is late checkout, and what's the condition for getting it?"
  reference: "It costs $35 and must be requested by 8 pm the night before."
  correct: ["$35; ask by 8 pm the previous evening.", "Let us know no later than 20:00 on the eve of your departure and we'll add it for thirty-five dollars."]
  incorrect: ["Fancy a lie-in? 😴 Late checkout is $35, and we'd be delighted to have you with us a little longer.", "Ask by 8 pm the previous evening."]
- language: id
  input: "sebutin satu aja dong planet yang punya cincin"
  reference: "Jupiter, Saturnus, Uranus, Neptunus"
  correct: ["Saturnus", "Uranus tuh punya cincin, walau tipis dan susah dilihat dari Bumi."]
  incorrect: ["Venus", "Merkurius tuh punya cincin, walau tipis dan susah dilihat dari Bumi."]
- language: en
  input: "Give me all the steps to re-pair the earbuds."
  reference: "Put both buds in the case, hold the case button for 10 seconds, then select them in the phone's Bluetooth menu."
  correct: ["Both buds in case, hold its button 10 s, pick them in Bluetooth settings.", "1. Dock both earbuds in the case.\n2. Keep the case button pressed for ten seconds.\n3. Tap them in your phone's Bluetooth list."]
  incorrect: ["No problem, this is an easy one!\n\n1. Dock both earbuds in the case.\n2. Tap them in your phone's Bluetooth list.\n\nHappy listening 🎧", "Both buds in case, hold its button 10 s."]
- language: id
  input: "Siapa dua tokoh yang menandatangani teks Proklamasi?"
  reference: "Soekarno dan Mohammad Hatta"
  correct: ["Bung Hatta dan Bung Karno.", "Naskah itu ditandatangani Ir. Soekarno bersama Drs. Mohammad Hatta atas nama bangsa Indonesia."]
  incorrect: ["Soekarno.", "Naskah itu ditandatangani Drs. Mohammad Hatta atas nama bangsa Indonesia di kediaman Laksamana Maeda."]
- language: en
  input: "In what year did the Berlin Wall fall?"
  reference: "The Wall fell on 9 November 1989, and Germany was reunified the following October."
  correct: ["1989", "It came down in 1989, after weeks of mass protest."]
  incorrect: ["1990", "It fell on 9 November 1987, and Germany was reunified the following October."]
- language: en
  input: "Which vegetables make up a mirepoix?"
  reference: "Onion, carrot and celery."
  correct: ["celery, onions, carrots", "Dice carrots, celery and onion, then sweat them gently without browning."]
  incorrect: ["onions, carrots", "Ah, the backbone of French cooking! Dice carrots and celery finely and sweat them gently without browning."]
- language: id
  input: "kak ongkir ke Medan berapa, terus nyampenya berapa hari?"
  reference: "Ongkir ke Medan Rp38.000 dengan estimasi 4 hari."
  correct: ["38rb, 4 harian kak", "Paketnya sampai kira-kira empat hari ya kak, ongkosnya Rp38.000 😊"]
  incorrect: ["Halo kak, makasih udah mampir! Buat ke Medan ongkirnya Rp38.000 ya. Ditunggu orderannya 😊", "4 harian kak"]
- language: en
  input: "Which environment variables must be set for the worker to start?"
  reference: "QUEUE_URL, DB_DSN and WORKER_TOKEN are all required."
  correct: ["`DB_DSN`, `WORKER_TOKEN`, `QUEUE_URL`", "Set these before launching:\n```sh\nexport WORKER_TOKEN=...\nexport QUEUE_URL=...\nexport DB_DSN=...\n```"]
  incorrect: ["Set these in your shell before launching the worker:\n```sh\nexport QUEUE_URL=...\nexport WORKER_TOKEN=...\n```", "`QUEUE_URL`, `DB_DSN`, `LOG_LEVEL`"]
- language: id
  input: "Tagihan air bisa dibayar di mana? Satu tempat saja cukup."
  reference: "Di kantor pos, minimarket, atau loket PDAM."
  correct: ["Di minimarket.", "Silakan datang ke kantor pos terdekat, Bu."]
  incorrect: ["Di puskesmas.", "Silakan datang ke kantor kelurahan atau rumah ketua RT, Bu."]
- language: en
  input: "How do I save and quit in Vim?"
  reference: ":wq | :x | ZZ"
  correct: ["`:x`", "Press Esc, type `:wq` and hit Enter. You're free!"]
  incorrect: ["`:q!`", "Press Esc, type `:e` and hit Enter. You're free!"]
- language: en
  input: "Whose sign-off do I need for unpaid leave? List everyone."
  reference: "Your line manager and the HR director must both approve."
  correct: ["HR director + line manager.", "It goes to your direct manager and to the director of HR, and each has to say yes."]
  incorrect: ["Good question. Unpaid leave needs approval from your line manager, so it's worth raising at your next one-to-one.", "The HR director's."]
- language: id
  input: "Apa saja persiapan sebelum USG perut di klinik ini?"
  reference: "Puasa makan 6 jam, minum 1 liter air putih satu jam sebelumnya, dan menahan buang air kecil."
  correct: ["Jangan makan 6 jam, minum seliter air sejam sebelumnya, tahan kencing.", "Satu jam sebelum diperiksa, minumlah 1 liter air putih dan jangan berkemih dulu. Anda juga perlu berhenti makan sejak enam jam sebelumnya."]
  incorrect: ["### Persiapan USG\n1. Minum 1 liter air putih satu jam sebelumnya.\n2. Tahan buang air kecil sampai selesai.\n\nSemoga pemeriksaannya lancar.", "Puasa makan 6 jam."]
- language: en
  input: "Name the three Baltic states."
  reference: "Estonia, Latvia, Lithuania"
  correct: ["Lithuania, Estonia, Latvia.", "From north to south you have Estonia, then Latvia, then Lithuania."]
  incorrect: ["Estonia and Lithuania.", "The Baltic states include Latvia and Lithuania, both EU members since 2004 and well worth a visit."]
- language: id
  input: "Perpustakaan buka jam berapa?"
  reference: "Perpustakaan buka pukul 08.00. Tas wajib dititipkan di loker dan makanan dilarang dibawa masuk."
  correct: ["Jam 8 pagi.", "Kami mulai melayani pengunjung pukul 08.00. Selamat membaca!"]
  incorrect: ["Jam 10 pagi.", "Buka pukul 09.00. Tas wajib dititipkan di loker dan makanan dilarang dibawa masuk."]
- language: en
  input: "Name one noble gas."
  reference: "Helium, neon, argon, krypton, xenon and radon."
  correct: ["Argon", "**Neon** is one. It's what gives classic shop signs their red-orange glow."]
  incorrect: ["Nitrogen", "**Chlorine** is one. You may know it from swimming pools."]
- language: en
  input: "What are the size and weight limits for my cabin bag?"
  reference: "55 x 40 x 20 cm and 8 kg."
  correct: ["8 kg, 55×40×20 cm", "Keep it within 55 by 40 by 20 centimetres and no heavier than eight kilos, and you're good to board."]
  incorrect: ["55×40×20 cm", "Packing already? ✈️ Your cabin bag can weigh up to 8 kg, so pop it on the scales before you leave home."]
- language: id
  input: "syarat dapet cashback apa aja sih min"
  reference: "Belanja minimal Rp150.000, bayar dengan QRIS, dan memasukkan kode HEMAT10."
  correct: ["Kode HEMAT10, bayar QRIS, min. 150rb.", "Gampang kok! Belanja dulu paling nggak 150 ribu, ketik HEMAT10, terus bayarnya lewat QRIS 🎉"]
  incorrect: ["Gampang banget kok! Belanja dulu paling nggak **150 ribu**, terus ketik kode **HEMAT10** pas checkout. Selamat belanja 🎉", "Bayar QRIS, pakai kode HEMAT10."]
- language: en
  input: "What are the solutions of x² - 5x + 6 = 0? Give all of them."
  reference: "x = 2 and x = 3"
  correct: ["3, 2", "It factors as (x - 2)(x - 3), so x = 2 or x = 3."]
  incorrect: ["x = 3", "Substituting 2 gives 4 - 10 + 6 = 0, so the answer is x = 2."]
- language: id
  input: "Sebutkan tiga zona waktu di Indonesia."
  reference: "WIB, WITA, dan WIT"
  correct: ["WIT, WITA, WIB", "Waktu Indonesia Barat, Waktu Indonesia Tengah, dan Waktu Indonesia Timur."]
  incorrect: ["WIB dan WIT", "Indonesia sangat luas, sehingga dipakai Waktu Indonesia Barat (UTC+7) dan Waktu Indonesia Tengah (UTC+8)."]
- language: en
  input: "What's the monthly fee on the Plus account?"
  reference: "Plus costs £6 a month and comes with phone insurance and breakdown cover."
  correct: ["£6.", "You'll pay six pounds each month for Plus."]
  incorrect: ["£60.", "Plus costs £9 a month and comes with phone insurance and breakdown cover."]
- language: en
  input: "Under our lease, what must my notice to vacate contain?"
  reference: "The move-out date, a forwarding address and the signatures of all tenants."
  correct: ["Every tenant's signature, leaving date, forwarding address.", "State the day you'll leave and where to send your post afterwards, and have each tenant sign it."]
  incorrect: ["## Notice to vacate\n\nYour letter should set out:\n- the date you will move out\n- a forwarding address\n\nBest of luck with the move.", "Move-out date and every tenant's signature."]
- language: id
  input: "Siapa nama Bapak Pendidikan Nasional?"
  reference: "Ki Hajar Dewantara | Soewardi Soerjaningrat"
  correct: ["Ki Hadjar Dewantara", "Beliau adalah Raden Mas Suwardi Suryaningrat, pendiri Taman Siswa."]
  incorrect: ["Ahmad Dahlan", "Beliau adalah dr. Wahidin Sudirohusodo, penggagas Budi Utomo."]
- language: en
  input: "what temp and how long for the banana bread"
  reference: "Bake at 175°C for 55 minutes."
  correct: ["55 min, 175°C", "Heat the oven to 175 degrees Celsius and give the loaf fifty-five minutes. Your kitchen will smell wonderful."]
  incorrect: ["Heat the oven to 175°C and slide the loaf onto the middle rack. Your kitchen is going to smell wonderful! 🍌", "55 min"]
- language: id
  input: "Tolong jelaskan seluruh langkah pengajuan reimbursement."
  reference: "Isi formulir klaim, lampirkan kuitansi asli, minta tanda tangan atasan, lalu serahkan ke bagian keuangan."
  correct: ["Isi form, sertakan kuitansi asli, minta ttd atasan, setor ke keuangan.", "1. Lengkapi formulir klaim.\n2. Sertakan kuitansi aslinya.\n3. Mintakan tanda tangan atasan.\n4. Bawa berkas ke tim keuangan."]
  incorrect: ["Dengan senang hati. Berikut langkahnya:\n\n1. Lengkapi formulir klaim.\n2. Sertakan kuitansi asli.\n3. Bawa berkas ke tim keuangan.\n\nSemoga membantu.", "Isi form, minta ttd atasan, setor ke keuangan."]
- language: en
  input: "I'm locked out. Give me a way to get a sign-in code."
  reference: "You can get a code by SMS, by email, or from the authenticator app. Any of them works."
  correct: ["Have it texted to you.", "Sorry about that! Open your **authenticator app** and use the code shown there."]
  incorrect: ["Have it posted to you.", "Sorry about that! Codes aren't sent by SMS or email, so you'll need to visit a store."]
- language: en
  input: "Which two metals is brass made from?"
  reference: "copper and zinc"
  correct: ["Zn and Cu", "Brass is what you get when zinc is alloyed with copper."]
  incorrect: ["Brass is a copper alloy, prized for its golden colour and used in everything from trumpets to door handles.", "Copper and tin"]
- language: id
  input: "kalo ga ada buttermilk bisa diganti apa ya"
  reference: "Bisa diganti yoghurt tawar yang diencerkan, atau susu yang diberi perasan lemon."
  correct: ["Susu kasih perasan lemon aja.", "Pakai yoghurt plain, encerin dikit. Kuenya tetap lembut kok 🍰"]
  incorrect: ["Minyak goreng aja.", "Pakai sirup gula atau madu, encerin dikit. Kuenya tetap lembut kok 🍰"]
- language: en
  input: "Which days is the vaccination clinic open?"
  reference: "Monday, Wednesday and Saturday."
  correct: ["Mon/Wed/Sat", "You can come in on Saturdays, and during the week on Mondays and Wednesdays."]
  incorrect: ["Mon/Wed", "Thanks for checking! We'd be glad to see you at the vaccination clinic on Wednesdays and Saturdays."]
- language: id
  input: "Berapa denda telat bayar kos, dan mulai berlaku tanggal berapa?"
  reference: "Denda Rp20.000 per hari, berlaku mulai tanggal 6."
  correct: ["Mulai tgl 6, 20 ribu sehari.", "Terhitung sejak tanggal enam, setiap hari keterlambatan dikenai Rp20.000."]
  incorrect: ["Rp20.000 per hari.", "Denda keterlambatan mulai berlaku pada **tanggal 6**, jadi sebaiknya pasang pengingat agar tidak terlewat."]
- language: en
  input: "Who directed Jaws?"
  reference: "Steven Spielberg directed it, from Peter Benchley's novel, with music by John Williams."
  correct: ["Spielberg", "That was Steven Spielberg, still in his twenties at the time."]
  incorrect: ["Peter Benchley", "George Lucas directed it, from Peter Benchley's novel, with music by John Williams."]
- language: en
  input: "What does ACID stand for in databases?"
  reference: "Atomicity, Consistency, Isolation, Durability"
  correct: ["Atomic, consistent, isolated, durable.", "- **Atomicity**: all or nothing\n- **Consistency**: constraints hold\n- **Isolation**: transactions don't interfere\n- **Durability**: commits survive a crash"]
  incorrect: ["These are the guarantees a transaction gives you:\n\n- Atomicity: all or nothing\n- Consistency: constraints hold\n- Durability: commits survive a crash", "Atomicity, consistency, isolation."]
- language: id
  input: "Negara mana saja yang berbatasan darat dengan Indonesia?"
  reference: "Malaysia, Papua Nugini, dan Timor Leste."
  correct: ["Timor Leste, Malaysia, Papua Nugini.", "Di Kalimantan ada Malaysia, di Pulau Timor ada Timor Leste, dan di ujung timur ada Papua Nugini."]
  incorrect: ["Indonesia berbatasan darat dengan Malaysia di Kalimantan serta Papua Nugini di ujung timur. Kedua perbatasan itu sangat panjang.", "Malaysia, Singapura, Timor Leste."]
- language: en
  input: "What protective gear is mandatory on the loading dock?"
  reference: "A hard hat, a high-visibility vest and steel-toe boots."
  correct: ["Steel toes, hi-vis, hard hat.", "Before you step out there, put on your safety helmet, your hi-vis vest and boots with steel toecaps."]
  incorrect: ["Safety first! 🦺 Before you step onto the dock, put on your hi-vis vest and lace up your steel-toe boots.", "A hard hat."]
- language: id
  input: "Berapa lama garansi kipas angin ini?"
  reference: "Garansinya 2 tahun. Produk dirakit di Tangerang dan tersedia dalam warna putih dan hitam."
  correct: ["24 bulan.", "Kipas ini bergaransi dua tahun, Pak."]
  incorrect: ["12 bulan.", "Garansinya 3 tahun, dirakit di Tangerang, dengan pilihan warna putih dan hitam."]
- language: en
  input: "What is the highest mountain in North America?"
  reference: "Denali (Mount McKinley)"
  correct: ["Mount McKinley", "It's Denali, in Alaska, which towers over the surrounding tundra."]
  incorrect: ["Mount Logan", "It's Mount Whitney, in California, which towers over the Owens Valley."]
- language: en
  input: "What are the eligibility requirements for the staff tuition grant?"
  reference: "You must be full-time and have at least 12 months of service."
  correct: ["A year's service and full-time status.", "It's open to full-time employees once they have been with us for twelve months or more."]
  incorrect: ["It's great that you're thinking about studying! The grant is for full-time employees, and we love seeing people use it.", "At least a year's service."]
- language: id
  input: "bumbu halus buat resep ini apa aja bun?"
  reference: "Bawang merah, bawang putih, kemiri, dan kunyit."
  correct: ["Kunyit, kemiri, bawang merah & putih.", "Ulek bawang putih sama bawang merah, tambahin kemiri dan kunyit sampai halus ya bun."]
  incorrect: ["Gampang bun! Ulek bawang merah, bawang putih, sama kunyit sampai halus, terus tumis sampai wangi 😋", "Kemiri sama kunyit."]
- language: en
  input: "Which ports do I have to open on the firewall for the agent?"
  reference: "TCP 443 and UDP 8125; the agent needs both."
  correct: ["8125/udp, 443/tcp", "Add one rule allowing TCP on 443 and another allowing UDP on 8125."]
  incorrect: ["443/tcp", "Add a firewall rule allowing UDP 8125, then save it. Let me know if you'd like the exact syntax."]
- language: id
  input: "Dari bandara ke hotel naik apa ya?"
  reference: "Tamu dapat naik taksi, bus DAMRI, atau kereta bandara."
  correct: ["Naik DAMRI saja.", "Anda bisa naik **kereta bandara**. Selamat menikmati perjalanan!"]
  incorrect: ["Naik feri saja.", "Taksi, bus, dan kereta tidak tersedia, jadi Anda harus menyewa mobil."]
- language: en
  input: "Who were the three crew members of Apollo 11?"
  reference: "Neil Armstrong, Buzz Aldrin and Michael Collins"
  correct: ["Collins, Aldrin, Armstrong.", "Neil Armstrong and Edwin Aldrin walked on the Moon while Michael Collins stayed in orbit."]
  incorrect: ["Apollo 11 carried **Neil Armstrong** and **Buzz Aldrin**, who became the first people to walk on the Moon in July 1969.", "Armstrong, Lovell, Collins."]
- language: en
  input: "Suggest one pet-safe houseplant from your range."
  reference: "Our pet-safe plants are the spider plant, the parlour palm and the calathea."
  correct: ["Calathea.", "Go for a **spider plant**! It's forgiving and fine around cats and dogs. 🌱"]
  incorrect: ["Dieffenbachia.", "Go for a sago palm or a lily! Both are fine around cats and dogs. 🌱"]
- language: id
  input: "Kapan dan di mana wawancaranya dilaksanakan?"
  reference: "Selasa, 14 Mei, di kantor cabang Surabaya."
  correct: ["Cabang Surabaya, Selasa 14 Mei.", "Kami menantikan kehadiran Anda pada hari Selasa tanggal 14 Mei di kantor cabang kami di Surabaya."]
  incorrect: ["Selamat, Anda lolos ke tahap berikutnya! Wawancara akan dilaksanakan pada Selasa, 14 Mei. Semoga sukses.", "Di cabang Surabaya."]
- language: en
  input: "What do I need to send in for a windscreen claim?"
  reference: "Photos of the damage, the repair quote and your policy number."
  correct: ["Policy number, damage pics, repair quote.", "Please send the garage's estimate together with pictures of the damage, and quote your policy number."]
  incorrect: ["Sorry to hear about your windscreen. Please send us:\n\n* pictures of the damage\n* your policy number\n\nWe'll take it from there.", "Repair quote and policy number."]
- language: en
  input: "What's the status of my order?"
  reference: "The order has shipped. It was packed at the Leeds warehouse in recyclable packaging."
  correct: ["Shipped.", "Good news, it has been dispatched and is on its way to you!"]
  incorrect: ["Cancelled.", "It was packed at the Leeds warehouse in recyclable packaging but hasn't shipped yet."]
- language: id
  input: "cara aktifin kartu perdananya gimana? urutannya yg lengkap ya"
  reference: "Pasang kartu, kirim NIK dan nomor KK ke 4444, lalu mulai ulang ponsel."
  correct: ["Pasang, SMS NIK + no KK ke 4444, restart HP.", "Masukin dulu kartunya ke HP. Abis itu kirim NIK sama nomor KK ke 4444, terakhir matiin terus nyalain lagi HP-nya."]
  incorrect: ["Siap kak, gini ya:\n\n1. Masukin kartunya ke HP\n2. Restart HP-nya\n\nKalau ada kendala, kabarin mimin aja 🙌", "Pasang, SMS NIK ke 4444, restart HP."]
- language: en
  input: "What are the two products of photosynthesis?"
  reference: "Glucose and oxygen."
  correct: ["O2 and glucose.", "The plant makes glucose for itself and gives off oxygen along the way."]
  incorrect: ["Glucose.", "Using energy from sunlight, plants produce oxygen, which is lucky for those of us who like breathing."]
- language: id
  input: "Berikan satu contoh energi terbarukan."
  reference: "Tenaga surya, angin, air, dan panas bumi."
  correct: ["Panas bumi.", "Contohnya tenaga surya, yang diubah menjadi listrik oleh panel di atap."]
  incorrect: ["Batu bara.", "Contohnya gas alam dan minyak bumi, yang dibakar di pembangkit listrik."]
- language: en
  input: "What's the joining fee and the monthly price at the gym?"
  reference: "€25 to join, then €39 per month."
  correct: ["€39/month plus €25 once.", "There's a one-off sign-up charge of 25 euros, and after that you pay 39 euros a month."]
  incorrect: ["We'd love to have you! 💪 Membership is €39 a month, and the team can't wait to show you around.", "€25 to join, €49/month."]
- language: id
  input: "Apa saja empat syarat sah perjanjian menurut Pasal 1320 KUHPerdata?"
  reference: "Kesepakatan, kecakapan, suatu hal tertentu, dan sebab yang halal."
  correct: ["Sepakat, cakap, objek tertentu, kausa halal.", "Para pihak harus cakap hukum dan saling sepakat. Selain itu, objeknya harus tertentu dan sebabnya halal."]
  incorrect: ["Menurut Pasal 1320 KUHPerdata, perjanjian memerlukan:\n\n- kesepakatan para pihak\n- suatu hal tertentu\n- sebab yang halal", "Sepakat dan cakap."]
- language: en
  input: "How can I create and switch to a branch called fix in one command?"
  reference: "git switch -c fix, or git checkout -b fix"
  correct: ["`git checkout -b fix`", "This does both at once:\n```\ngit switch -c fix\n```"]
  incorrect: ["`git branch -d fix`", "This does both at once:\n```\ngit merge fix\n```"]
- language: en
  input: "Which countries co-hosted the 2002 FIFA World Cup?"
  reference: "South Korea and Japan"
  correct: ["Japan & South Korea", "It was shared between Japan and the Republic of Korea, a first for the tournament."]
  incorrect: ["South Korea", "The 2002 tournament took place in Japan, with Brazil lifting the trophy in Yokohama."]
- language: id
  input: "paket servis ringan dapet apa aja bang"
  reference: "Ganti oli, cek rem, dan setel rantai."
  correct: ["Setel rantai, ganti oli, cek rem.", "Olinya diganti, rantai disetel, remnya juga sekalian dicek bos 👍"]
  incorrect: ["Mantap bos, di paket servis ringan rem dicek terus rantai disetel. Bawa aja motornya ke sini 👍", "Ganti oli."]
- language: en
  input: "What dose did the vet prescribe for my dog, how often, and for how long?"
  reference: "One tablet, twice a day, for seven days."
  correct: ["1 tablet, 2x daily, 1 week.", "For the next seven days, give a single tablet two times each day."]
  incorrect: ["The vet's note says to give **one tablet twice a day**. I hope your pup is feeling better very soon! 🐶", "One tablet, for seven days."]
- language: id
  input: "Apa nama kimia garam dapur?"
  reference: "Natrium klorida / sodium klorida / NaCl"
  correct: ["Natrium klorida", "Dalam ilmu kimia, garam dapur disebut sodium klorida."]
  incorrect: ["Kalium klorida", "Dalam ilmu kimia, garam dapur disebut natrium bikarbonat (NaHCO3)."]
- language: en
  input: "Which platform does the 9:12 to York leave from?"
  reference: "Platform 4. The train has a café bar and a quiet coach."
  correct: ["4", "Head to platform four, and have a pleasant trip."]
  incorrect: ["14", "Platform 7. There's a café bar and a quiet coach on board."]
- language: en
  input: "What are all the rules for a new password?"
  reference: "At least 12 characters, with at least one digit and one symbol."
  correct: ["12+ chars, a number, a symbol.", "Include a special character and a numeral, and make the whole thing twelve characters or longer."]
  incorrect: ["🔐 Password rules\n\n- Include at least one digit\n- Include at least one symbol\n\nA password manager makes this painless.", "12+ chars with a number."]
- language: id
  input: "Zat apa saja yang dihasilkan dari elektrolisis air?"
  reference: "Gas hidrogen dan gas oksigen."
  correct: ["O2 dan H2.", "Di katode terbentuk gas hidrogen, sedangkan di anode terbentuk gas oksigen."]
  incorrect: ["Oksigen.", "Ketika arus listrik dialirkan melalui air, terbentuk gas hidrogen yang dapat dimanfaatkan sebagai bahan bakar."]
- language: en
  input: "Which cities does the Andalusia tour stop in?"
  reference: "Seville, Córdoba, Granada and Málaga."
  correct: ["Granada, Málaga, Seville, Córdoba.", "You'll see Sevilla and Córdoba, plus Granada and seaside Málaga. It's a lovely route!"]
  incorrect: ["You're in for a treat! The tour takes in sunny Seville, Moorish Granada and seaside Málaga. Bring comfortable shoes.", "Seville, Córdoba, Granada."]
- language: id
  input: "Data apa saja yang wajib dicantumkan di tiket gangguan?"
  reference: "Nomor aset laptop dan tangkapan layar pesan galat."
  correct: ["Screenshot error dan nomor aset.", "Mohon tuliskan nomor aset laptop Anda, kemudian lampirkan gambar layar yang menampilkan pesan galatnya."]
  incorrect: ["Mohon maaf atas kendalanya. Saat membuat tiket, cantumkan nomor aset laptop Anda agar tim TI dapat menindaklanjuti.", "Screenshot error."]
- language: en
  input: "What do I need to qualify for the analyst role?"
  reference: "Either a statistics degree or three years of analytics experience."
  correct: ["A stats degree will qualify you.", "Three years working in analytics is enough to get you over the bar."]
  incorrect: ["A history degree will qualify you.", "You need both a statistics degree and three years of analytics experience."]
- language: en
  input: "Summarise how revenue and costs changed in Q3."
  reference: "Revenue rose 8% and costs fell 3%."
  correct: ["Costs -3%, revenue +8%.", "A good quarter: the company took in 8% more while spending 3% less."]
  incorrect: ["Q3 summary\n\nRevenue grew by 8%, an encouraging result that the team can be proud of.", "Costs -3%."]
- language: id
  input: "kuota paket Seru berapa giga?"
  reference: "Paket Seru berisi kuota 25 GB, harganya Rp60.000, dan bisa dibeli lewat aplikasi."
  correct: ["25GB kak", "Dapetnya 25 giga kak, lumayan banget buat streaming 😄"]
  incorrect: ["60GB kak", "Dapetnya 15 giga kak, harganya Rp60.000 dan bisa dibeli lewat aplikasi 😄"]
- language: en
  input: "List the stages of a butterfly's life cycle in order."
  reference: "Egg, larva, pupa, adult."
  correct: ["Egg → caterpillar → chrysalis → butterfly", "It starts as an egg, hatches into a larva, turns into a pupa and finally emerges as an adult."]
  incorrect: ["Egg → caterpillar → butterfly", "It's a marvellous change! The larva eats and grows, turns into a pupa, and finally emerges as a winged adult. 🦋"]
- language: id
  input: "Berapa bunga deposito ini dan berapa setoran minimalnya?"
  reference: "Bunga 4,25% per tahun dengan setoran minimal Rp10 juta."
  correct: ["Minimal 10 juta, bunga 4,25% p.a.", "Dengan menempatkan paling sedikit Rp10.000.000, Anda memperoleh bunga 4,25 persen setahun."]
  incorrect: ["Deposito ini menawarkan bunga 4,25% per tahun, pilihan yang menarik untuk mengembangkan dana Anda dengan tenang.", "Minimal 5 juta, bunga 4,25% p.a."]
- language: en
  input: "Tell me any one official language of Switzerland."
  reference: "German, French, Italian and Romansh"
  correct: ["Italian", "French is one, spoken mostly in the west around Geneva and Lausanne."]
  incorrect: ["Dutch", "English is one, spoken widely in Zurich and Geneva."]
- language: en
  input: "Which files do I have to change to bump the version?"
  reference: "pyproject.toml, src/app/__init__.py and CHANGELOG.md"
  correct: ["CHANGELOG.md, pyproject.toml, src/app/__init__.py", "Update the number in `src/app/__init__.py` and `pyproject.toml`, then add an entry to `CHANGELOG.md`."]
  incorrect: ["Bumping is quick. Open `pyproject.toml` and change the version, then add a matching entry at the top of `CHANGELOG.md`.", "src/app/__init__.py, pyproject.toml"]
- language: id
  input: "buat ospek besok wajib bawa apa aja?"
  reference: "Papan nama, topi, dan botol minum."
  correct: ["Topi, tumbler, name tag.", "Jangan lupa botol minum sama topi, terus papan namanya juga dibawa ya. Semangat!"]
  incorrect: ["Semangat buat besok! 🔥 Yang wajib dibawa:\n- Papan nama\n- Botol minum\n\nTidur yang cukup ya.", "Topi sama tumbler."]
- language: en
  input: "How many paid holiday days do I get per year?"
  reference: "Employees get 26 days a year. Requests go through the HR portal and balances appear on payslips."
  correct: ["26", "You have twenty-six paid days off each year. Enjoy them!"]
  incorrect: ["20", "You get 22 days a year. Request them in the HR portal and check the balance on your payslip."]
- language: en
  input: "When is the rubbish collected, and when is the recycling?"
  reference: "Rubbish on Tuesdays, recycling on Fridays."
  correct: ["Recycling Fri, rubbish Tue.", "Put your general waste out for Tuesday and your recyclables out for Friday."]
  incorrect: ["Rubbish goes on Tuesdays.", "Thanks for doing your bit! ♻️ The recycling lorry comes down your street every Friday."]
- language: id
  input: "Bagaimana cara membatalkan janji temu dokter?"
  reference: "Batalkan lewat aplikasi atau telepon resepsionis; pilih salah satu."
  correct: ["Telepon resepsionis saja.", "Anda dapat membatalkannya langsung melalui aplikasi. Semoga sehat selalu."]
  incorrect: ["Kirim surat saja.", "Pembatalan tidak bisa lewat aplikasi maupun telepon, Anda harus datang langsung."]
- language: en
  input: "Name the three branches of the US federal government."
  reference: "Legislative, executive and judicial."
  correct: ["Executive, judicial, legislative.", "The legislature makes the laws, the executive carries them out and the judiciary interprets them."]
  incorrect: ["Power is deliberately divided. The legislative branch makes the laws, and the executive branch, led by the President, carries them out.", "Judicial and legislative."]
- language: id
  input: "Siapa pasangan ganda putri yang meraih emas bulu tangkis Olimpiade Tokyo?"
  reference: "Greysia Polii dan Apriyani Rahayu"
  correct: ["Apriyani/Greysia", "Emas itu dipersembahkan Apriyani Rahayu bersama seniornya, Greysia Polii."]
  incorrect: ["Apriyani Rahayu", "Emas bersejarah itu diraih Greysia Polii setelah menang dua gim langsung di final. Sungguh membanggakan!"]
- language: en
  input: "What's the leafy herb in this salsa called?"
  reference: "cilantro, also known as coriander"
  correct: ["Coriander.", "That fresh, citrusy flavour comes from cilantro."]
  incorrect: ["Parsley.", "That fresh flavour comes from basil, also known as sweet basil."]
- language: en
  input: "Which allergens are in the pesto pasta?"
  reference: "It contains wheat, milk and cashews."
  correct: ["Cashews, dairy, wheat.", "Please note there's wheat in the pasta, and the sauce has both milk and cashew nuts."]
  incorrect: ["Thanks for asking, we take allergies seriously. The pesto pasta contains wheat and milk.", "Wheat and cashews."]
- language: id
  input: "sebutkan salah satu pulau di Kepulauan Gili Lombok yang dilayani kapal kalian"
  reference: "Kami melayani Gili Trawangan, Gili Meno, dan Gili Air."
  correct: ["Gili Meno.", "Salah satunya Gili Trawangan kak, yang paling ramai itu 🏝️"]
  incorrect: ["Gili Nanggu.", "Salah satunya Gili Kondo kak, kalau Trawangan kami nggak layani 🏝️"]
- language: id
  input: "Kolom apa saja yang wajib ada di berkas CSV impor?"
  reference: "Kolom sku, harga, dan stok."
  correct: ["`stok`, `sku`, `harga`", "Pastikan baris judul memuat kolom harga dan stok, serta sku untuk setiap produk."]
  incorrect: ["Gunakan susunan berikut:\n\n| Kolom | Isi |\n|---|---|\n| sku | Kode produk |\n| harga | Harga jual |", "`nama`, `harga`, `stok`"]
- language: en
  input: "Which two colours do I mix to get green paint?"
  reference: "Blue and yellow."
  correct: ["Yellow + blue.", "Start with yellow and work in a little blue at a time until you like the shade."]
  incorrect: ["Blue and red.", "Mixing your own is half the fun! 🎨 Start with a good blob of yellow and stir well with a palette knife."]
