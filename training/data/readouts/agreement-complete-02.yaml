# Model-written and model-labelled.
- language: en
  input: "What are the names of Mars's moons?"
  reference: "Phobos and Deimos"
  correct: ["Deimos, Phobos.", "Little Deimos orbits farther out, while the larger Phobos hugs the planet."]
  incorrect: ["Deimos.", "Mars is orbited by **Phobos**, a lumpy little moon that is slowly spiralling towards the planet."]
- language: id
  input: "mau sewa motor, syaratnya apa aja bli?"
  reference: "Menunjukkan SIM C dan membayar deposit Rp300.000."
  correct: ["Deposit 300rb + SIM C.", "Tunjukin SIM C-nya, terus titip uang jaminan 300 ribu ya. Selamat keliling Bali!"]
  incorrect: ["Gampang kok, tinggal tunjukin **SIM C** pas ambil motor. Selamat keliling Bali, hati-hati di jalan ya! 🛵", "Deposit 300rb."]
- language: en
  input: "Is there a way to pay my invoice without a card?"
  reference: "Yes, by bank transfer, PayPal or cheque."
  correct: ["Yes, PayPal.", "Absolutely, you can settle it by bank transfer instead."]
  incorrect: ["No, cards only.", "Absolutely, though it has to be cash, since we don't take transfers, PayPal or cheques."]
- language: en
  input: "My card was stolen. What are all the things I need to do?"
  reference: "Freeze the card in the app, report the theft to the police, and order a replacement."
  correct: ["Freeze it in-app, tell the police, order a new one.", "I'm sorry that happened. Lock the card in the app right away, then request a replacement and file a police report."]
  incorrect: ["I'm so sorry, that's stressful. Here's what to do:\n\n1. File a police report.\n2. Request a replacement card.\n\nWe're here if you need us.", "Freeze it in-app and order a new one."]
- language: id
  input: "Apa ibu kota Sulawesi Selatan?"
  reference: "Makassar, yang dahulu bernama Ujung Pandang dan terkenal dengan Pantai Losari."
  correct: ["Makassar", "Ibu kota provinsi tersebut adalah Kota Makassar."]
  incorrect: ["Manado", "Kendari, yang dahulu bernama Ujung Pandang dan terkenal dengan Pantai Losari."]
- language: en
  input: "What goes into a Negroni?"
  reference: "Gin, Campari and sweet vermouth."
  correct: ["Campari, sweet vermouth, gin.", "Stir equal measures of sweet red vermouth, gin and Campari over ice. Cheers!"]
  incorrect: ["A true classic! 🍹 Stir gin and Campari over plenty of ice until well chilled, then sip slowly.", "Campari, sweet vermouth, bourbon."]
- language: id
  input: "Sebutkan ketiga warna primer cahaya."
  reference: "Merah, hijau, biru"
  correct: ["Biru, merah, hijau.", "Layar ponsel Anda memadukan cahaya hijau, biru, dan merah; itulah ketiga warna primernya."]
  incorrect: ["Merah dan biru.", "Warna primer cahaya meliputi merah serta hijau, yang bila dipadukan tampak sebagai kuning."]
- language: en
  input: "Give one example of an immutable built-in type in Python."
  reference: "int, float, str, tuple, frozenset, bytes"
  correct: ["tuple", "`str` is one: every string method hands back a new object instead of changing the original."]
  incorrect: ["list", "`dict` is one, and so is `set`: neither can be changed once created."]
- language: en
  input: "What are the check-in and check-out times?"
  reference: "Check-in is from 3 pm and check-out is by 11 am."
  correct: ["In 15:00, out 11:00.", "Please be out by eleven in the morning on your last day; on arrival, the room is yours from three in the afternoon."]
  incorrect: ["We're looking forward to your stay! Your room will be ready from **3 pm**, and our front desk team will be there to welcome you.", "Out by 11:00."]
- language: id
  input: "Berkas apa saja yang diperlukan untuk mendaftarkan anak ke SD ini?"
  reference: "Akta kelahiran, kartu keluarga, pasfoto, dan kartu imunisasi."
  correct: ["KK, akta lahir, kartu imunisasi, pasfoto.", "Ayah dan Bunda perlu membawa pasfoto anak beserta kartu imunisasinya, ditambah akta kelahiran dan kartu keluarga."]
  incorrect: ["Selamat datang, Ayah dan Bunda! Berkas pendaftarannya:\n\n1. Akta kelahiran\n2. Kartu keluarga\n3. Pasfoto\n\nKami tunggu kedatangannya.", "Akta lahir, pasfoto, kartu imunisasi."]
- language: en
  input: "What two things are wrong with this function, according to the review?"
  reference: "It never closes the file, and it divides by zero when the list is empty."
  correct: ["Zero division on an empty list; file left open.", "The file handle leaks because nothing closes it. Also, passing `[]` raises `ZeroDivisionError`."]
  incorrect: ["### Review finding\n\nThe function opens a file and **never closes it**. Wrapping the call in a `with` block is the idiomatic fix.", "Zero division on an empty list."]
- language: id
  input: "shortcut buat nyalin teks di windows apaan"
  reference: "Ctrl+C atau Ctrl+Insert"
  correct: ["Ctrl+C", "Blok teksnya, terus pencet **Ctrl + Insert**. Beres deh."]
  incorrect: ["Ctrl+V", "Blok teksnya, terus pencet Ctrl + Z atau Alt + F4. Beres deh."]
- language: en
  input: "Who wrote Middlemarch?"
  reference: "George Eliot, the pen name of Mary Ann Evans"
  correct: ["George Eliot", "The novel is by Mary Ann Evans and first appeared in the early 1870s."]
  incorrect: ["T. S. Eliot", "Currer Bell, the pen name of Charlotte Brontë."]
- language: en
  input: "What must I hand back on my last day?"
  reference: "Laptop, access badge and company credit card."
  correct: ["Badge, corporate card, laptop.", "Before you go, please return your company credit card and laptop, along with your door pass. All the best!"]
  incorrect: ["We're sorry to see you go! Please return your laptop and your access badge before you leave. All the best for what comes next.", "Badge and corporate card."]
- language: id
  input: "Berapa luas dan keliling persegi yang sisinya 6 cm?"
  reference: "Luas 36 cm² dan keliling 24 cm."
  correct: ["K = 24 cm, L = 36 cm²", "Kelilingnya 4 × 6 = 24 cm, sedangkan luasnya 6 × 6 = 36 cm²."]
  incorrect: ["Mari kita hitung bersama. Rumus luas persegi adalah sisi × sisi, sehingga 6 × 6 = **36 cm²**.", "K = 24 cm"]
- language: en
  input: "Which countries does Andorra border?"
  reference: "France and Spain."
  correct: ["Spain, France", "It's tucked into the Pyrenees with Spain to the south and France to the north."]
  incorrect: ["It borders France.", "Tucked high in the Pyrenees, tiny Andorra shares a border with **Spain**, about three hours' drive from Barcelona."]
- language: id
  input: "Siapa yang boleh mengambilkan obat saya di apotek? Sebut satu saja."
  reference: "Pasangan, orang tua, atau anak yang sudah dewasa."
  correct: ["Orang tua Anda.", "Suami atau istri Anda boleh mengambilkannya. Semoga lekas sembuh."]
  incorrect: ["Tetangga Anda.", "Tidak ada yang boleh mewakili, termasuk pasangan dan orang tua."]
- language: en
  input: "How long is the notice period in this contract?"
  reference: "Sixty days, as set out in clause 14.2. The contract is governed by Irish law."
  correct: ["60 days.", "You would need to give sixty days' notice."]
  incorrect: ["14 days.", "Ninety days, under clause 14.2, and Irish law governs the contract."]
- language: en
  input: "How much is the student discount and what do I have to show to get it?"
  reference: "15% off with a valid student card."
  correct: ["Valid student ID gets you 15% off.", "Flash your current student card at the till and we'll take fifteen percent off. 🎓"]
  incorrect: ["Students get 15% off.", "We love our students! 🎓 Show a valid student card at the till and we'll apply your discount straight away."]
- language: id
  input: "hadiah juara 1 lombanya apa aja sih"
  reference: "Uang Rp5 juta, trofi, dan sertifikat."
  correct: ["Piala, sertifikat, duit 5 juta.", "Juara satu bawa pulang sertifikat sama trofi, plus uang tunai lima juta. Gas daftar!"]
  incorrect: ["Hadiahnya mantap banget! 🏆 Juara satu bawa pulang uang Rp5 juta sama sertifikat. Gas daftar sekarang!", "Piala sama sertifikat."]
- language: en
  input: "Walk me through the complete deploy procedure."
  reference: "Back up the database, run the migrations, restart the service, then check the health endpoint."
  correct: ["DB backup, migrate, restart, health check.", "First take a database backup. Once that's done, apply the migrations and restart the service. Finish by confirming the health endpoint responds."]
  incorrect: ["## Deploy procedure\n\n1. Apply the migrations.\n2. Restart the service.\n3. Confirm the health endpoint responds.\n\nShout if anything looks off. 🚀", "DB backup, restart, health check."]
- language: id
  input: "Selat Sunda memisahkan pulau apa dan pulau apa?"
  reference: "Jawa dan Sumatra"
  correct: ["Sumatera-Jawa.", "Selat itu terletak di antara ujung selatan Sumatra dan ujung barat Jawa."]
  incorrect: ["Jawa dan Bali.", "Selat Sunda berada di ujung barat Pulau Jawa dan merupakan jalur pelayaran yang sangat sibuk."]
- language: en
  input: "Where can I drop off my return?"
  reference: "At any of our stores or at a parcel locker, whichever suits you."
  correct: ["A parcel locker works.", "Pop into any of our shops and we'll take it off your hands."]
  incorrect: ["At the warehouse only.", "Our stores and parcel lockers can't accept it, so you'll have to book a courier."]
- language: en
  input: "What are the three small bones of the middle ear?"
  reference: "Malleus, incus and stapes"
  correct: ["Hammer, anvil, stirrup.", "Sound passes from the malleus to the incus and on to the stapes."]
  incorrect: ["Malleus, incus.", "The ossicles include the malleus (hammer) and the stapes (stirrup), the smallest bone in your body."]
- language: id
  input: "gajian tanggal berapa sih di sini"
  reference: "Gaji dibayarkan setiap tanggal 25. Slip gaji dapat diunduh dari portal karyawan."
  correct: ["Tanggal 25.", "Tiap tanggal 25 bro, sabar dikit lagi 😄"]
  incorrect: ["Tanggal 1.", "Tiap tanggal 28 bro, slipnya bisa diunduh dari portal karyawan 😄"]
- language: en
  input: "What details does the sender need for an international transfer to me?"
  reference: "Your full name, your IBAN and the bank's SWIFT code."
  correct: ["IBAN, BIC, full name.", "Give them our SWIFT code and your IBAN, plus your name in full."]
  incorrect: ["Receiving money from abroad is simple. Pass these to the sender:\n\n- Your full name\n- Your IBAN", "SWIFT code and full name."]
- language: id
  input: "Apa saja pantangan setelah cabut gigi menurut lembar instruksi klinik?"
  reference: "Jangan merokok, jangan memakai sedotan, dan jangan berkumur keras."
  correct: ["Hindari sedotan, rokok, dan kumur keras.", "Supaya lukanya cepat pulih, Anda tidak boleh berkumur kuat-kuat, minum dengan sedotan, ataupun merokok."]
  incorrect: ["Supaya lukanya cepat pulih, mohon tidak merokok dan tidak berkumur terlalu keras. Semoga lekas nyaman kembali.", "Hindari sedotan dan kumur keras."]
- language: en
  input: "Name a Brontë sister."
  reference: "Charlotte, Emily and Anne"
  correct: ["Anne.", "Emily Brontë, who gave us *Wuthering Heights*."]
  incorrect: ["Jane.", "Louisa Brontë, who gave us *Little Women*."]
- language: en
  input: "Who wrote the music and who wrote the lyrics for West Side Story?"
  reference: "Music by Leonard Bernstein, lyrics by Stephen Sondheim."
  correct: ["Bernstein (music), Sondheim (lyrics).", "A young Stephen Sondheim supplied the words to Leonard Bernstein's score."]
  incorrect: ["The unforgettable score of *West Side Story*, which opened on Broadway in 1957, was composed by Leonard Bernstein.", "Sondheim wrote the lyrics."]
- language: id
  input: "Penyakit apa yang ditularkan nyamuk Anopheles?"
  reference: "Malaria, yang disebabkan parasit Plasmodium dan ditandai demam serta menggigil."
  correct: ["Malaria.", "Nyamuk Anopheles betina menularkan malaria melalui gigitannya."]
  incorrect: ["Tifus.", "Demam berdarah, yang ditandai demam serta menggigil."]
- language: en
  input: "what's included in the box with the camera"
  reference: "A battery, a USB-C cable and a wrist strap."
  correct: ["Wrist strap, battery, USB-C lead.", "Alongside the camera you'll find a USB-C cable, one battery and a strap for your wrist. 📷"]
  incorrect: ["Great choice! 📷 Open the box and you'll find a USB-C cable and a handy wrist strap next to your new camera.", "Battery, SD card, wrist strap."]
- language: id
  input: "Header apa saja yang wajib dikirim ke endpoint pembayaran?"
  reference: "Authorization dan Idempotency-Key, keduanya wajib."
  correct: ["`Idempotency-Key`, `Authorization`", "Sertakan token di `Authorization`, lalu isi `Idempotency-Key` dengan nilai unik untuk tiap transaksi."]
  incorrect: ["Sertakan header berikut pada setiap permintaan ke endpoint pembayaran:\n```http\nAuthorization: Bearer <token>\n```", "`Idempotency-Key`"]
- language: en
  input: "Which HTTP status code means Not Found?"
  reference: "404. It belongs to the 4xx client error class and is defined in RFC 9110."
  correct: ["404", "The server replies with **404** when it can't find the resource."]
  incorrect: ["403", "It's 410, part of the 4xx client error class defined in RFC 9110."]
- language: en
  input: "What does my puppy need before he can start daycare?"
  reference: "He must be vaccinated, microchipped and pass a trial session."
  correct: ["Chip, jabs and a passed trial.", "Once he's had his vaccinations, has a microchip and gets through a trial session, he's welcome to join the pack!"]
  incorrect: ["We can't wait to meet him! 🐾 Make sure he's had his vaccinations and has been microchipped before his first day with the pack.", "Jabs and a passed trial."]
- language: id
  input: "promo diskon 20% berlaku hari apa aja kak"
  reference: "Senin, Kamis, dan Minggu."
  correct: ["Minggu, Senin, Kamis kak", "Mampir aja tiap Senin atau Kamis kak, hari Minggu juga dapet diskonnya kok ☕"]
  incorrect: ["Senin sama Kamis kak", "Asyik, mau mampir ya kak? Diskon 20% berlaku tiap **Kamis** dan **Minggu**. Ajak temen-temennya juga ☕"]
- language: en
  input: "Give the mean and the median of 1, 2 and 9."
  reference: "Mean 4, median 2."
  correct: ["median 2, mean 4", "The middle value, or median, is 2. The sum is 12, so the mean comes to 4."]
  incorrect: ["Add the numbers to get 12, then divide by how many there are: 12 / 3 gives a mean of 4.", "median 2"]
- language: id
  input: "Format foto apa yang harus saya pakai untuk unggahan?"
  reference: "JPG, PNG, atau WebP."
  correct: ["Pakai PNG saja.", "Simpan foto Anda sebagai **JPEG**, lalu unggah seperti biasa."]
  incorrect: ["Pakai TIFF saja.", "Simpan foto Anda sebagai BMP atau GIF, lalu unggah seperti biasa."]
- language: en
  input: "I need one vegan main from the menu."
  reference: "The vegan mains are the lentil dal, the tofu stir-fry and the mushroom tacos."
  correct: ["Lentil dal.", "Try the **mushroom tacos**, they're completely plant-based. 🌮"]
  incorrect: ["Paneer tikka.", "Try the halloumi burger or the prawn stir-fry, they're both on the vegan list."]
- language: en
  input: "What are the opening hours on Saturday and on Sunday?"
  reference: "Saturday 9 am to 5 pm; Sunday 10 am to 2 pm."
  correct: ["Sat 9-5, Sun 10-2.", "On Sunday we open from 10:00 to 14:00, and on Saturday you have longer, from 09:00 to 17:00."]
  incorrect: ["Planning a weekend visit? Lovely! On Saturday our doors are open from 9 am to 5 pm. See you soon.", "Sun 10-2."]
- language: id
  input: "Sebutkan tahapan 3M untuk mencegah demam berdarah sesuai poster puskesmas."
  reference: "Menguras tempat air, menutup penampungan air, dan mendaur ulang barang bekas."
  correct: ["Kuras, tutup, daur ulang.", "Tutup rapat penampungan air, kuras tempat air secara rutin, dan daur ulang barang bekas di sekitar rumah."]
  incorrect: ["Mari cegah DBD bersama! 🦟\n\n- Menguras tempat air secara rutin\n- Menutup rapat penampungan air\n\nAjak juga tetangga Anda.", "Tutup dan daur ulang."]
- language: en
  input: "Which particles make up the nucleus of a carbon atom?"
  reference: "Protons and neutrons."
  correct: ["neutrons + protons", "The nucleus is a tight cluster of positively charged protons and uncharged neutrons."]
  incorrect: ["neutrons", "At the heart of a carbon atom sit positively charged protons, and their number is what defines the element."]
- language: id
  input: "tanaman yg buat tempe itu namanya apa"
  reference: "Kedelai | kacang kedelai | Glycine max"
  correct: ["Kedelai.", "Tempe dibikin dari kacang kedelai yang difermentasi pakai ragi."]
  incorrect: ["Singkong.", "Tempe dibikin dari kacang mete yang difermentasi pakai ragi."]
- language: en
  input: "Under this agreement, what are all the grounds for immediate termination?"
  reference: "Insolvency, fraud, or a breach of confidentiality."
  correct: ["Fraud, confidentiality breach, insolvency.", "It can be ended on the spot if a party becomes insolvent, commits fraud or discloses confidential information in breach of the terms."]
  incorrect: ["Having looked at the termination clause, the agreement may be ended immediately in the event of insolvency or fraud by either party.", "A breach of confidentiality."]
- language: en
  input: "What oil does this engine take?"
  reference: "Use 5W-30. The filler cap is yellow and sits at the front left of the engine bay."
  correct: ["5W-30", "It takes **5W-30**, which any motor shop will have."]
  incorrect: ["10W-40", "Use 0W-20, and pour it in at the yellow cap at the front left of the engine bay."]
- language: id
  input: "Siapa saja yang harus hadir saat penandatanganan akta?"
  reference: "Penjual, pembeli, dan dua orang saksi."
  correct: ["Pembeli, penjual, 2 saksi.", "Kedua pihak, yaitu penjual dan pembeli, wajib hadir dengan didampingi dua saksi."]
  incorrect: ["Agar proses berjalan lancar, penjual dan pembeli wajib hadir di kantor kami pada jadwal yang telah disepakati.", "Pembeli, penjual, 1 saksi."]
- language: en
  input: "Which courses are prerequisites for Machine Learning 301?"
  reference: "Linear Algebra, Probability and Intro to Programming."
  correct: ["Probability, Intro to Programming, Linear Algebra.", "You'll need Intro to Programming under your belt, as well as two maths courses: Linear Algebra and Probability."]
  incorrect: ["Exciting choice! Before enrolling in ML 301 you should have completed:\n\n- Linear Algebra\n- Intro to Programming\n\nGood luck next term.", "Probability and Linear Algebra."]
- language: en
  input: "How do I wake the tablet's screen?"
  reference: "Double-tap the display / press the side button"
  correct: ["Press the side button.", "Give the screen two quick taps and it will light up."]
  incorrect: ["Shake it.", "Hold both volume keys or swipe with three fingers and it will light up."]
- language: id
  input: "harga tiket masuk buat dewasa sama anak berapaan?"
  reference: "Dewasa Rp50.000, anak-anak Rp30.000."
  correct: ["Anak 30rb, dewasa 50rb.", "Buat yang dewasa lima puluh ribu ya kak, kalau si kecil tiga puluh ribu 🎟️"]
  incorrect: ["Wah seru nih mau liburan! Tiket masuk buat dewasa Rp50.000 ya kak. Sampai ketemu di lokasi 🎟️", "Anak 30rb."]
- language: en
  input: "In which years did Marie Curie win her Nobel Prizes?"
  reference: "1903 and 1911"
  correct: ["1911 and 1903.", "She won for physics in 1903 and again, for chemistry, in 1911."]
  incorrect: ["1911.", "Marie Curie was honoured in 1903 for research on radiation, becoming the first woman to win a Nobel Prize."]
- language: id
  input: "Sebutkan salah satu negara pendiri ASEAN."
  reference: "Indonesia, Malaysia, Singapura, Thailand, dan Filipina."
  correct: ["Filipina.", "Salah satunya Thailand, tempat Deklarasi Bangkok ditandatangani."]
  incorrect: ["Vietnam.", "Salah satunya Kamboja, yang ikut menandatangani Deklarasi Bangkok bersama Laos."]
- language: en
  input: "Give me the full directions from the station to your office."
  reference: "Take bus 12 to Mill Road, cross the footbridge, then enter the blue building on the left."
  correct: ["Bus 12 to Mill Road, over the footbridge, blue building on the left.", "Hop on the number 12 and get off at Mill Road. Walk across the footbridge and you'll find us in the blue building to your left."]
  incorrect: ["We're easy to find! From the station, hop on the number 12 bus and get off at Mill Road. We're really looking forward to meeting you.", "Over the footbridge, blue building on the left."]
- language: id
  input: "Apa saja yang ditanggung polis perjalanan paket Dasar?"
  reference: "Biaya medis darurat, bagasi hilang, dan pembatalan perjalanan."
  correct: ["Bagasi hilang, batal berangkat, medis darurat.", "Paket Dasar melindungi Anda jika perjalanan dibatalkan, koper hilang, atau Anda memerlukan pengobatan darurat."]
  incorrect: ["**Manfaat Paket Dasar**\n\n✅ Kehilangan bagasi\n✅ Pembatalan perjalanan\n\nSelamat berlibur dengan tenang bersama kami.", "Medis darurat dan bagasi hilang."]
- language: en
  input: "How deep should I plant the tulip bulbs?"
  reference: "Plant them 15 cm deep. They flower in April and look best in groups."
  correct: ["15 cm.", "About six inches down is right for tulips. 🌷"]
  incorrect: ["15 inches.", "Plant them 3 cm deep, in groups, and they'll flower in April. 🌷"]
- language: en
  input: "What caused the outage and how was it fixed?"
  reference: "An expired TLS certificate caused it; it was fixed by failing over to the backup load balancer."
  correct: ["Expired cert; failed over to the backup load balancer.", "Service came back when the team switched traffic to the standby load balancer. The root cause was a TLS certificate that had run out."]
  incorrect: ["Incident summary\n\nThe outage was traced to a TLS certificate that had expired. We know how disruptive this was and apologise to everyone affected.", "We failed over to the backup load balancer."]
- language: id
  input: "abis ganti password wifi, apa aja yg mesti dilakuin?"
  reference: "Mulai ulang router, lalu sambungkan ulang semua perangkat dengan kata sandi baru."
  correct: ["Restart router, konekin ulang semua device pakai sandi baru.", "Matiin terus nyalain lagi routernya. Habis itu semua perangkat disambungin lagi pakai password yang baru ya."]
  incorrect: ["Sip, passwordnya udah keganti ya! Sekarang restart routernya dan tunggu sampai lampunya nyala lagi. Gampang kan? 😎", "Konekin ulang semua device pakai sandi baru."]
- language: en
  input: "What are the three events in a triathlon?"
  reference: "Swimming, cycling and running."
  correct: ["Swim, bike, run.", "Athletes start in the water with a swim, switch to a bike ride and finish with a run."]
  incorrect: ["Swim and run.", "It's a gruelling test of endurance in which athletes tackle a long cycling leg followed by a run to the finish line."]
- language: id
  input: "Gimana caranya biar bebas biaya admin bulanan?"
  reference: "Cukup penuhi salah satu: saldo rata-rata minimal Rp5 juta, atau minimal 10 transaksi per bulan."
  correct: ["Transaksi minimal 10 kali sebulan.", "Jaga aja saldo rata-ratanya minimal 5 juta kak, nanti biaya adminnya nggak ditarik."]
  incorrect: ["Transaksi 3 kali sebulan.", "Harus dua-duanya kak: saldo rata-rata 5 juta dan juga 10 transaksi per bulan."]
- language: en
  input: "What's the generic name of Tylenol?"
  reference: "acetaminophen; paracetamol"
  correct: ["Paracetamol.", "You'll find it on the label as acetaminophen."]
  incorrect: ["Ibuprofen.", "You'll find it on the label as aspirin, or acetylsalicylic acid."]
- language: en
  input: "Which permissions does the scanner app need?"
  reference: "Camera, location and notifications."
  correct: ["Location, notifications, camera.", "When prompted, let it use your camera, see your location and send you notifications."]
  incorrect: ["Head to Settings → Apps → Permissions and switch on Camera and Notifications. Happy scanning!", "Camera, microphone, location."]
- language: id
  input: "Siapa pencipta lagu Indonesia Raya dan tahun berapa pertama kali diperdengarkan?"
  reference: "W.R. Supratman, tahun 1928."
  correct: ["1928, WR Supratman.", "Wage Rudolf Supratman menciptakannya dan memainkannya pertama kali pada Kongres Pemuda 1928."]
  incorrect: ["Lagu kebangsaan kita diciptakan oleh Wage Rudolf Supratman, seorang wartawan yang juga piawai bermain biola.", "Tahun 1928."]
- language: en
  input: "What do I have to pay before I get the keys to the flat?"
  reference: "The first month's rent of $1,200 and a $900 security deposit."
  correct: ["$900 deposit + $1,200 first month.", "Two payments are due up front: $1,200 for your first month and $900 as a security deposit."]
  incorrect: ["Congratulations on your new home! 🔑 Before collecting the keys, please pay the first month's rent of $1,200.", "A $900 deposit."]
- language: id
  input: "Apa saja kriteria penerima beasiswa ini?"
  reference: "IPK minimal 3,25, minimal semester 3, dan tidak sedang menerima beasiswa lain."
  correct: ["Semester 3 ke atas, IPK ≥ 3,25, tanpa beasiswa lain.", "Pelamar tidak boleh sedang memperoleh beasiswa lain, sekurang-kurangnya duduk di semester tiga, dan memiliki IPK paling rendah 3,25."]
  incorrect: ["Terima kasih atas minat Anda. Kriteria penerimanya sebagai berikut:\n\n1. IPK minimal 3,25\n2. Minimal semester 3\n\nSemoga berhasil!", "IPK ≥ 3,25, tanpa beasiswa lain."]
- language: en
  input: "Which team handles a broken office chair?"
  reference: "Facilities, who also look after parking, lockers and the air conditioning."
  correct: ["Facilities.", "That's one for the Facilities team. Sorry about the chair!"]
  incorrect: ["Payroll.", "IT Support, who also look after parking, lockers and the air conditioning."]
- language: en
  input: "List every region where the service is available."
  reference: "Frankfurt, Singapore, Oregon and São Paulo."
  correct: ["Oregon, São Paulo, Frankfurt, Singapore", "In the Americas you can pick Oregon or São Paulo; elsewhere there's Frankfurt and Singapore."]
  incorrect: ["Here's where you can deploy:\n\n| Region | Continent |\n|---|---|\n| Frankfurt | Europe |\n| Oregon | North America |\n| São Paulo | South America |", "Frankfurt, Singapore, Oregon"]
- language: id
  input: "ngerebus telur setengah mateng berapa menit?"
  reference: "Rebus selama 6 menit. Telur setengah matang enak disajikan dengan roti panggang atau ramen."
  correct: ["6 menit.", "Enam menit aja, kuningnya bakal masih lumer 🥚"]
  incorrect: ["16 menit.", "Rebus 12 menit, terus sajiin sama roti panggang atau ramen 🥚"]
- language: en
  input: "How should I wash and dry this jumper?"
  reference: "Hand wash in cold water and dry flat."
  correct: ["Cold hand wash, dry flat.", "Wash it gently by hand in cold water, then lay it out flat until it's dry."]
  incorrect: ["To keep it looking its best, wash it by hand in cold water. A little care goes a long way with knitwear! 🧶", "Dry it flat."]
- language: id
  input: "Pupuk NPK mengandung unsur utama apa saja?"
  reference: "Nitrogen, fosfor, dan kalium."
  correct: ["Kalium, fosfor, nitrogen.", "Isinya nitrogen untuk daun, fosfor untuk akar, dan potasium untuk bunga serta buah."]
  incorrect: ["Pupuk NPK mengandung nitrogen yang menyuburkan daun dan fosfor yang memperkuat akar, sehingga banyak dipakai petani.", "Nitrogen, fosfor, kalsium."]
- language: en
  input: "Give me any prime between 10 and 20."
  reference: "11, 13, 17, 19"
  correct: ["17", "Take **13**: nothing divides it except 1 and itself."]
  incorrect: ["15", "Take 21: nothing divides it except 1 and itself."]
- language: en
  input: "What were the action items from today's meeting?"
  reference: "Update the budget, email the supplier, and book the venue."
  correct: ["Book venue, revise budget, email supplier.", "The team agreed to reserve the venue and write to the supplier, and the budget needs updating too."]
  incorrect: ["**Action items** 📝\n\n- [ ] Update the budget\n- [ ] Book the venue\n\nThanks, everyone, for a productive session.", "Email supplier, book venue."]
- language: id
  input: "kalo mau klaim barang rusak harus kirim bukti apa aja"
  reference: "Video unboxing dan foto label pengiriman."
  correct: ["Foto label kirim + video unboxing.", "Maaf banget ya kak 🙏 Kirimin video pas buka paketnya, sama foto label pengirimannya juga."]
  incorrect: ["Aduh, maaf banget barangnya rusak kak 🙏 Tolong kirimin video unboxing ke chat ini ya, nanti langsung kami cek.", "Foto label kirim."]
- language: en
  input: "When's a slot I could see the physio this week?"
  reference: "There are openings on Tuesday at 10 am and Thursday at 4 pm; either can be booked."
  correct: ["Thursday, 4 pm.", "I can fit you in on **Tuesday at 10 in the morning**. Shall I book it?"]
  incorrect: ["Thursday, 10 am.", "I can fit you in on Monday at 10 am or Friday at 4 pm. Shall I book one?"]
- language: en
  input: "Which two rivers define Mesopotamia?"
  reference: "The Tigris and the Euphrates."
  correct: ["Euphrates, Tigris.", "The name means 'between rivers', those being the Euphrates and the Tigris."]
  incorrect: ["The Tigris.", "Mesopotamia grew up along the **Euphrates**, whose waters fed cities such as Babylon and Ur."]
- language: id
  input: "Kasih satu contoh perintah SQL yang termasuk DDL."
  reference: "CREATE, ALTER, DROP, TRUNCATE"
  correct: ["`ALTER`", "Contohnya `CREATE`, yang dipakai untuk membuat tabel baru."]
  incorrect: ["`SELECT`", "Contohnya `INSERT` atau `UPDATE`, yang dipakai untuk mengisi tabel."]
- language: en
  input: "What do I need to switch off before replacing the dishwasher's inlet hose?"
  reference: "Both the power and the water supply."
  correct: ["Water and electricity.", "Unplug the machine and close the water valve before you touch the hose."]
  incorrect: ["Good on you for doing it yourself! 🔧 Before you start, close the water supply valve, and keep a towel handy for drips.", "The power."]
- language: id
  input: "Berapa jatah cuti melahirkan dan cuti ayah di perusahaan ini?"
  reference: "Cuti melahirkan 4 bulan dan cuti ayah 10 hari kerja."
  correct: ["Ayah 10 hari kerja, ibu 4 bulan.", "Karyawati yang melahirkan mendapat empat bulan, sedangkan para ayah memperoleh sepuluh hari kerja."]
  incorrect: ["Selamat menantikan buah hati! Perusahaan memberikan cuti melahirkan selama 4 bulan agar ibu dapat pulih dengan tenang.", "Cuti ayah 10 hari kerja."]
- language: en
  input: "What's the currency of Japan?"
  reference: "The yen (JPY, ¥), issued by the Bank of Japan."
  correct: ["Yen", "You'll be paying in Japanese yen while you're there."]
  incorrect: ["Yuan", "The won (KRW, ₩), issued by the Bank of Japan."]
- language: id
  input: "Kereta Argo Wilis saya berangkat dari jalur berapa?"
  reference: "Dari jalur 3. Kereta dilengkapi gerbong restorasi dan stopkontak di setiap kursi."
  correct: ["Jalur 3.", "Silakan menunggu di jalur tiga. Semoga perjalanan Anda menyenangkan."]
  incorrect: ["Jalur 5.", "Dari jalur 2. Tersedia gerbong restorasi dan stopkontak di setiap kursi."]
- language: id
  input: "sebutin keempat punakawan di wayang Jawa dong"
  reference: "Semar, Gareng, Petruk, Bagong"
  correct: ["Bagong, Petruk, Gareng, Semar.", "Ada Semar sebagai bapaknya, terus tiga anaknya: Gareng, Petruk, sama Bagong."]
  incorrect: ["Semar, Petruk, Bagong.", "Punakawan itu tokoh paling kocak di wayang! Ada Gareng, Petruk yang hidungnya panjang, sama Bagong yang ceplas-ceplos 😆"]
- language: en
  input: "Which tax forms do I have to submit as a new hire?"
  reference: "The federal W-4 and the state withholding form."
  correct: ["State withholding form and W-4.", "Payroll needs two from you: your federal W-4 and the withholding form for your state."]
  incorrect: ["The W-4.", "Welcome aboard! Please complete your state withholding form so that payroll can get you set up."]
- language: en
  input: "Tell me one way to reach support."
  reference: "Support is available by live chat, phone and email."
  correct: ["Live chat.", "Just give us a ring and someone on the team will be glad to help."]
  incorrect: ["Fax.", "Message us on Instagram, as we don't offer chat, phone or email support."]
