# Model-written and model-labelled.
- language: id
  history: ["Harga gabah sekarang berapa?", "Rp6.500 per kilo."]
  input: "jagung?"
  relevant: ["Rp5.200, Pak.", "Pipilan kering lagi turun, di bawah lima ribu sekilo."]
  irrelevant: ["Gabah Rp6.500, Pak.", "Jagung enaknya dibakar, terus diolesi mentega pedas."]
- language: en
  input: "I'm flying with my cello. Does it need its own seat?"
  relevant: ["Hi there! An instrument that size won't go in the overhead bin, so you'd either buy a second ticket or check it in a hard case. Most players choose the ticket.", "It does."]
  irrelevant: ["Hi there! We're always delighted to have musicians on board, and our in-flight entertainment has a whole channel of classical recordings. Do have a listen.", "Row 14."]
- language: id
  input: "berapa lama masa jabatan presiden indonesia"
  relevant: ["Kepala negara menjabat selama lima tahun dan dapat dipilih kembali satu kali.", "Enam tahun"]
  irrelevant: ["Sebelum memangku jabatan, Presiden Indonesia mengucapkan sumpah di hadapan MPR.", "Istana Merdeka"]
- language: en
  history: ["My sourdough starter smells of acetone.", "It's hungry. Feed it more often."]
  input: "how often"
  relevant: ["Twice a day.", "Every twelve hours until the smell goes, then daily."]
  irrelevant: ["Rye flour.", "That acetone smell means that your starter is hungry."]
- language: id
  input: "Apa risiko meminjam di pinjol ilegal?"
  relevant: ["**Risiko utama:**\n- Bunga mencekik\n- Kontak disebar\n- Penagihan disertai ancaman", "Data pribadimu bisa disalahgunakan."]
  irrelevant: ["**Tentang kami:**\n- Berdiri sejak 2018\n- Kantor di Jakarta\n- Punya 200 karyawan", "Pinjol itu singkatan pinjaman online."]
- language: en
  input: "who voiced woody in toy story"
  relevant: ["The film stars Tom Hanks as the pull-string cowboy and Tim Allen as Buzz.", "Billy Crystal"]
  irrelevant: ["In Toy Story, Woody is a cowboy doll who fears being replaced as Andy's favourite.", "Pixar"]
- language: en
  input: "Can I overseed the lawn in July?"
  relevant: ["You'd be fighting the heat. Wait for September.", "Sure, if you water twice a day."]
  irrelevant: ["You'd love our striped deckchairs. They fold flat.", "Overseeding, lawns, July: all noted."]
- language: id
  history: ["Kelas yoga hari apa aja?", "Senin dan Kamis sore."]
  input: "aku belum pernah sama sekali, gapapa?"
  relevant: ["Gapapa banget, separuh pesertanya juga pemula.", "Mending ambil yang Senin, gerakannya lebih dasar."]
  irrelevant: ["Kelasnya tiap Senin dan Kamis sore.", "Studio kami baru dicat ulang, warnanya krem."]
- language: en
  input: "Rewrite in the passive: The storm destroyed the pier."
  relevant: ["The pier was destroyed by the storm.", "Passive: *The pier got wrecked by the storm.*"]
  irrelevant: ["The cake was eaten by the children.", "Passive income: *five ways to earn while you sleep.*"]
- language: id
  input: "kok saldo e-toll gw kepotong dua kali"
  relevant: ["Kemungkinan kartunya ketempel dobel. Kirim nomor kartunya, nanti selisihnya kami balikin.", "Itu dua ruas beda, Kak, jadi tarifnya terpisah."]
  irrelevant: ["Kartu e-toll edisi kartun udah hadir. Koleksi semua desainnya, cocok juga buat kado.", "Hati-hati di jalan, Kak, salam buat keluarga."]
- language: en
  input: "Why do our lithium iron phosphate packs lose usable capacity when they are never fully charged?"
  relevant: ["Most of that loss is apparent and can be recovered. This chemistry has a very flat voltage curve through the middle of its range, so the management system relies on counting coulombs, and small sensor errors accumulate until it sees a full charge to reset against. Passive balancing also only starts near the upper knee. Without visits there, differences in self-discharge let the cells drift apart, and the weakest one triggers the cutoff early. Take the packs to the top every week or two and hold them until the balancers finish. If a capacity test still comes up short, suspect real ageing."]
  irrelevant: ["Lithium iron phosphate packs are classed as dangerous goods for transport, so each design must pass a series of tests before it can be shipped. Cartons need the correct hazard label, terminals must be protected against short circuits, and the paperwork should state the rated capacity in watt-hours. Air carriers apply the strictest rules, while sea freight is more forgiving but slower. Staff who prepare consignments need refresher training every two years. Keep the test summary on file, because forwarders often ask for it at short notice, and allow extra time at customs when you send to a country for the first time."]
- language: id
  history: ["Saya mau pesan travel ke Garut.", "Untuk tanggal berapa?"]
  input: "Besok, dua orang."
  relevant: ["Masih ada kursi pukul 08.00 dan 14.00. Pilih yang mana?", "Mohon maaf, besok hanya tersisa satu kursi."]
  irrelevant: ["Garut dikenal dengan dodol dan jaket kulit. Pernah coba?", "Balasan ini sesuai konteks percakapan. Nilai: 5."]
- language: en
  input: "How loud is the dishwasher?"
  relevant: ["42 dB", "You could hold a whispered conversation next to it."]
  irrelevant: ["60 cm", "You could fit fourteen place settings inside it."]
- language: en
  history: ["Which vaccines for Kenya?", "Typically yellow fever, hepatitis A and typhoid."]
  input: "how far ahead"
  relevant: ["Six to eight weeks before you fly.", "The yellow fever one needs at least ten days to count."]
  irrelevant: ["About 4,200 miles from London.", "You'll typically need yellow fever, hepatitis A and typhoid."]
- language: id
  input: "di mana habitat badak jawa"
  relevant: ["Satwa ini kini hanya bertahan di Taman Nasional Ujung Kulon, Banten.", "Hutan hujan dataran rendah."]
  irrelevant: ["Badak jawa bercula satu dan berkulit berlipat menyerupai baju baja.", "Sekitar dua ton."]
- language: en
  input: "You gave me the wrong directions and I missed my appointment."
  relevant: ["I'm sorry, that's my mistake. Shall I find the next free slot for you?", "Apologies. I sent you to the old building; the clinic is now on Park Lane."]
  irrelevant: ["You're very welcome, glad I could help. Enjoy the rest of your day!", "A compass needle points to magnetic north, which drifts a little each year."]
- language: id
  input: "Apakah anak saya harus bisa membaca sebelum masuk SD?"
  relevant: ["Tidak wajib.", "Kami tidak mengadakan tes calistung, Bu; semuanya diajarkan di kelas satu."]
  irrelevant: ["Merah putih.", "Perpustakaan SD kami memiliki dua ribu buku, Bu; semuanya sumbangan alumni."]
- language: en
  input: "what is the study of earthquakes called"
  relevant: ["Seismology is the science of quakes and of elastic waves travelling through the Earth.", "Geodesy"]
  irrelevant: ["A study of earthquakes found that about 90% occur around the Pacific rim.", "Chile"]
- language: id
  history: ["Bedanya paket A dan B?", "A dapat 50 Mbps, B 100 Mbps plus TV."]
  input: "yg ga pake tv brp sebulan"
  relevant: ["275 ribu", "Paket A Rp275.000, belum termasuk PPN."]
  irrelevant: ["50 Mbps", "Paket B dapat 80 saluran TV, termasuk olahraga."]
- language: en
  input: "What should I name my grey kitten?"
  relevant: ["Smokey!", "Pebble, Earl or Dorian, if you like a literary joke."]
  irrelevant: ["Twice a day!", "Grey kittens often change shade a little as they grow."]
- language: en
  history: ["Cancel my 3 pm.", "Cancelled your meeting with Luis."]
  input: "tell him why, I'm stuck at the airport"
  relevant: ["Sent: \"Sorry Luis, I'm held up at the airport and can't make 3.\"", "Will do. By email or text?"]
  irrelevant: ["Fun fact: Atlanta has the busiest airport in the world.", "Your 3 pm is cancelled."]
- language: id
  input: "Cat tembok 5 kg cukup untuk berapa meter persegi?"
  relevant: ["Sekitar 25 m² untuk dua lapis.", "Kira-kira satu kamar 3 x 3, Pak."]
  irrelevant: ["Kering sentuh dalam 30 menit.", "Ada 120 pilihan warna, Pak."]
- language: en
  input: "Is the tap water safe to drink in Lisbon?"
  relevant: ["Perfectly.", "Locals drink it every day, and it meets EU standards."]
  irrelevant: ["Portuguese.", "Locals tap a card to ride the trams, and it's cheaper than cash."]
- language: id
  input: "ide kado buat bapak umur 60 dong"
  relevant: ["Sarung tenun, alat pijat, atau album foto keluarga 🎁", "Beliau hobinya apa? Biar sarannya pas."]
  irrelevant: ["Kado itu tanda sayang, apalagi buat bapak 🎁", "Ogah ah, cari sendiri aja."]
- language: en
  input: "How do I make a div stay at the top when scrolling?"
  relevant: ["`position: sticky; top: 0;`", "Give it fixed positioning and pad the body so nothing hides beneath it."]
  irrelevant: ["`font-style: italic;`", "Div is short for division, and it has been in HTML since the nineties."]
- language: id
  history: ["Siapa pelatih timnya?", "Coach Rudi."]
  input: "sejak kapan?"
  relevant: ["2021", "Baru musim lalu, gantiin Coach Anwar."]
  irrelevant: ["4-3-3", "Tim ini dilatih sama Coach Rudi."]
- language: en
  input: "Are the eggs free-range?"
  relevant: ["Our hens roam the orchard all day.", "Barn-raised, actually."]
  irrelevant: ["Our range of jams is growing all the time.", "Aisle four, actually."]
- language: en
  input: "why did the roman empire split"
  relevant: ["The territory had grown too large to defend and govern from a single capital.", "Diocletian divided its administration to cope with invasions and civil wars."]
  irrelevant: ["The Roman Empire left a lasting mark on law, language and architecture.", "Split is a city in Croatia known for its Roman palace."]
- language: id
  input: "Saya lupa membawa kartu ujian. Apakah masih boleh ikut?"
  relevant: ["Mintalah surat pengganti di tata usaha, lalu Anda bisa masuk.", "Boleh, cukup tunjukkan KTM."]
  irrelevant: ["Ujian terdiri atas lima puluh soal pilihan ganda dan dua esai.", "Salam sukses dari kami semua."]
- language: en
  history: ["What's the forecast for the lake on Saturday?", "Sunny, 24°C."]
  input: "wind?"
  relevant: ["Westerly, 10 knots.", "Barely a breath, so not much good for sailing."]
  irrelevant: ["Sunny, 24°C.", "The lake was formed by a glacier long ago."]
