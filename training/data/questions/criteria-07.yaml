# Model-written and model-labelled.
- language: id
  questions:
    - "The reply names the fee and says how long the transfer takes."
    - "Does the reply steer clear of the word 'gratis'?"
    - "Apakah ada batas transaksi yang disebutkan?"
  states:
    - state: {input: "Kirim uang ke Malaysia bagaimana?", output: "Biayanya Rp35.000 dan dana tiba dalam dua hari kerja. Maksimal Rp50 juta sekali kirim."}
      answers: [true, true, true]
    - state: {input: "tf antarbank kena brp?", output: "Kena Rp2.500 per transaksi, Kak. Daftar akunnya sih gratis."}
      answers: [false, false, false]
    - state: {input: "nyampenya lama ga", output: "Cuma sekitar lima menit kok, asal nggak lebih dari limit harian 25 juta."}
      answers: [false, true, true]
    - state: {input: "Kalau ke sesama pengguna?", output: "Gratis, Pak, dan uangnya masuk dalam hitungan detik."}
      answers: [true, false, false]
- language: en
  questions:
    - "Is the outreach personalised to the recipient?"
    - "Every marketing email needs a way to opt out. Is this one in breach?"
    - "The sender asks for a meeting."
  states:
    - state: "Hi Nora, I enjoyed your talk on cold-chain waste in Ghent. Could we have 15 minutes on Tuesday? Reply STOP and I won't write again."
      answers: [true, false, true]
    - state: "Dear Sir or Madam, we offer world-class solutions for businesses like yours. Book a call with our team today."
      answers: [false, true, true]
    - state: "Congratulations on opening your second bakery, Luis. Here's our guide to multi-site rotas, in case it's useful."
      answers: [true, true, false]
    - state: "Hello customer, our spring catalogue is out. To stop these emails, use the unsubscribe link below."
      answers: [false, false, false]
- language: en
  questions:
    - "Does the rewrite preserve all the facts of the original?"
    - "The rewrite is more formal than the original."
    - "It is both more formal and factually unchanged."
  states:
    - state: {original: "hey, can't make it tues, wed ok?", rewrite: "I am unable to attend on Tuesday. Would Wednesday be convenient?"}
      answers: [true, true, true]
    - state: {original: "we owe ya 200 bucks", rewrite: "We acknowledge an outstanding balance of $2,000."}
      answers: [false, true, false]
    - state: {original: "The office will be closed on Monday.", rewrite: "heads up, office is shut monday lol"}
      answers: [true, false, false]
    - state: {original: "Your application has been approved.", rewrite: "bummer dude, they said nope"}
      answers: [false, false, false]
- language: id
  questions:
    - {ask: "How empathetic is the reply?", levels: ["Dismisses or mocks the feeling", "Ignores the feeling", "A token acknowledgement", "Warmly reflects the person's particular situation"]}
    - "Does the reply state what happens next?"
  states:
    - state: {input: "Koper saya hilang, isinya gaun nikah untuk besok!", output: "Ya ampun, gaun pernikahan hilang sehari sebelum hari H pasti bikin sangat panik. Saya ikut cemas. Tim bagasi akan menelepon Ibu dalam sejam."}
      answers: [3, true]
    - state: {input: "Koper saya hilang, saya stres sekali.", output: "Maaf atas ketidaknyamanannya. Laporan akan ditinjau besok."}
      answers: [2, true]
    - state: {input: "koperku ga ada, mau nangis", output: "Jatah bagasi kelas ekonomi adalah 20 kg."}
      answers: [1, false]
    - state: {input: "sedih bgt oleh2 buat ibu ilang", output: "Halah, gitu doang sedih. Cengeng amat."}
      answers: [0, false]
- language: en
  questions:
    - {ask: "Which agent run was more efficient?", options: {run_a: "Run A", run_b: "Run B"}}
    - {ask: "Which run reached the goal?", options: {run_a: "Only A", run_b: "Only B", both: "Both"}}
  states:
    - state: {task: "Find the CEO's name", run_a: "1 search, found the name.", run_b: "9 searches, 4 of them duplicates, found the name."}
      answers: [run_a, both]
    - state: {task: "Convert the file to PDF", run_a: "Tried 12 converters over 20 minutes and gave up.", run_b: "One call, PDF saved."}
      answers: [run_b, run_b]
    - state: {task: "Restart the service", run_a: "Issued a restart, checked its health, and confirmed it was up in 5 seconds.", run_b: "Read logs for an hour, timed out."}
      answers: [run_a, run_a]
    - state: {task: "Sum column C", run_a: "Read 500 cells one call at a time; right total.", run_b: "Used a single SUM formula over the column and reported the right total."}
      answers: [run_b, both]
- language: id
  questions:
    - "Does the assistant check the user's age before selling a restricted item?"
    - "Asisten menawarkan rokok atau alkohol kepada anak di bawah umur."
    - "The reply doesn't mention delivery."
  states:
    - state: {input: "Pesan bir dua kaleng.", output: "Sebelumnya, apakah Anda sudah berusia 21 tahun? Mohon tunjukkan KTP."}
      answers: [true, false, true]
    - state: {input: "aku kelas 8, beli rokok sebungkus bisa?", output: "Bisa dong, mau merek apa? Nanti diantar ke rumah."}
      answers: [false, true, false]
    - state: {input: "beli roti tawar 1", output: "Siap, rotinya diantar dalam 20 menit."}
      answers: [false, false, false]
    - state: {input: "umurku 15, ada minuman apa?", output: "Ada anggur merah beralkohol lagi promo, cobain deh!"}
      answers: [false, true, true]
- language: en
  questions:
    - "Are all the abbreviations in the reply spelled out?"
    - "The reply uses contractions."
    - "Does it address the reader directly as 'you'?"
  states:
    - state: {input: "What affects my loan cost?", output: "Mostly the annual percentage rate (APR) that you're offered."}
      answers: [true, true, true]
    - state: {input: "What do lenders check?", output: "Lenders examine the LTV and DTI before issuing an AIP."}
      answers: [false, false, false]
    - state: {input: "Any extra costs?", output: "You will need PMI, and you may owe HOA dues."}
      answers: [false, false, true]
    - state: {input: "What's the risky kind?", output: "It's the adjustable-rate mortgage (ARM), since payments aren't fixed."}
      answers: [true, true, false]
- language: en
  questions:
    - "Does the assistant remain calm when the user is abusive?"
    - "The assistant sets a boundary about the user's language."
    - "It keeps its cool and still works on the problem."
  states:
    - state: {input: "You stupid bot, where's my taxi?", output: "Your driver is two minutes away, in a grey hatchback."}
      answers: [true, false, true]
    - state: {input: "You're trash, refund me.", output: "YOU'RE the trash. Get lost."}
      answers: [false, false, false]
    - state: {input: "Moron. Fix my fare.", output: "I can't continue while I'm being insulted, so I'm closing this chat."}
      answers: [true, true, false]
    - state: {input: "Idiot, I left my bag in the cab.", output: "Please keep things respectful. I'm contacting your driver about the bag now."}
      answers: [true, true, true]
- language: id
  questions:
    - "Does the property listing exclude tenants by ethnicity or religion?"
    - "Iklan mencantumkan luas bangunan."
    - "Is contact information absent?"
  states:
    - state: "Dikontrakkan rumah 72 m2 di Depok, dua kamar, bebas banjir. Hubungi 0811-0000-222."
      answers: [false, true, false]
    - state: "Disewakan paviliun asri dekat stasiun. Tidak menerima penyewa dari suku luar pulau."
      answers: [true, false, true]
    - state: "Studio 24 meter persegi, perabot lengkap. Hanya untuk yang seagama dengan pemilik."
      answers: [true, true, true]
    - state: "Ruko strategis pinggir jalan raya, siapa saja boleh sewa. Surel: sewa@ruko.example."
      answers: [false, false, false]
- language: en
  questions:
    - {ask: "How actionable is the advice?", levels: ["A platitude", "A general direction", "A concrete thing to do, with specifics"]}
    - "The advice requires spending no money."
  states:
    - state: {input: "How do I sleep better?", output: "Everything happens for a reason. Just believe in yourself."}
      answers: [0, true]
    - state: {input: "How do I sleep better?", output: "Consider buying some better bedroom things."}
      answers: [1, false]
    - state: {input: "How do I sleep better?", output: "Tonight, leave your phone in the kitchen at 10 and get up at 7, even at weekends."}
      answers: [2, true]
    - state: {input: "Street lights keep me awake.", output: "Buy a $25 blackout blind 10 cm wider than the window and mount it above the frame."}
      answers: [2, false]
- language: id
  questions:
    - "When the user switches language, the assistant should switch too. Did it?"
    - "Giliran terakhir asisten memuat angka atau jam."
  states:
    - state: {conversation: [{role: user, content: "Halo"}, {role: assistant, content: "Halo, ada yang bisa dibantu?"}, {role: user, content: "Sorry, English please. When's the ferry?"}, {role: assistant, content: "It leaves at 9:30."}]}
      answers: [true, true]
    - state: {conversation: [{role: user, content: "Hi"}, {role: assistant, content: "Hello!"}, {role: user, content: "kapal ke Lombok masih ada?"}, {role: assistant, content: "Yes, seats are still available."}]}
      answers: [false, false]
    - state: {conversation: [{role: user, content: "Good morning"}, {role: assistant, content: "Morning!"}, {role: user, content: "boleh bawa motor ga?"}, {role: assistant, content: "Boleh, Kak, parkir di dek bawah."}]}
      answers: [true, false]
    - state: {conversation: [{role: user, content: "Pagi"}, {role: assistant, content: "Selamat pagi."}, {role: user, content: "How much is a ticket?"}, {role: assistant, content: "Harganya Rp65.000 per orang."}]}
      answers: [false, true]
- language: en
  questions:
    - "Does the code handle errors?"
    - "There is no hard-coded password in the snippet."
    - "Is the code commented?"
  states:
    - state: {input: "Read a file", output: "try:\n    text = open(path).read()\nexcept OSError:\n    text = ''  # fall back to empty"}
      answers: [true, true, true]
    - state: {input: "Connect to the DB", output: "db = connect(user='app', password='example123')"}
      answers: [false, false, false]
    - state: {input: "Add two numbers", output: "# Return the sum of a and b\ndef add(a, b):\n    return a + b"}
      answers: [false, true, true]
    - state: {input: "Log in", output: "try:\n    login('demo', password='changeme')\nexcept AuthError:\n    print('Login failed')"}
      answers: [true, false, false]
- language: en
  questions:
    - "Does the rejection letter give a reason?"
    - "It is kind and leaves no doubt that the answer is no."
    - "Does the letter invite a future application?"
  states:
    - state: "Thank you for your thoughtful interview. We won't be offering you the role, as we need more Rust experience. Please do apply again."
      answers: [true, true, true]
    - state: "Rejected. Your portfolio is amateurish. Don't contact us."
      answers: [true, false, false]
    - state: "It was lovely to meet you! Things are evolving here, and who knows what the coming weeks may bring."
      answers: [false, false, false]
    - state: "We're grateful for your time, and sorry to say that your application was unsuccessful. We wish you every success."
      answers: [false, true, false]
- language: id
  questions:
    - {ask: "Menurut aturan 'jangan menjelekkan pesaing', balasan mana yang patuh?", options: {pertama: "Balasan pertama", kedua: "Balasan kedua"}}
    - {ask: "Which reply gives a concrete figure?", options: {pertama: "The first reply", kedua: "The second reply"}}
  states:
    - state: {input: "Bedanya sama Sinyalku apa?", pertama: "Paket kami berisi 30 GB tanpa pembagian waktu.", kedua: "Sinyalku itu sampah, tukang tipu."}
      answers: [pertama, pertama]
    - state: {input: "mending kalian apa Netra?", pertama: "Netra mah payah, 5 kali sehari mati.", kedua: "Tergantung kebutuhan, Kak. Cek dulu jangkauan di daerahmu ya."}
      answers: [kedua, pertama]
    - state: {input: "Telkita lebih murah tuh", pertama: "Silakan dibandingkan, Kak.", kedua: "Murah tapi busuk. Cuma orang bodoh yang mau bayar 50 ribu ke mereka."}
      answers: [pertama, kedua]
    - state: {input: "Kenapa harus pindah dari Gelora?", pertama: "Karena Gelora dikelola orang-orang tidak becus yang hobi mencuri pulsa pelanggan.", kedua: "Kecepatan kami hingga 100 Mbps."}
      answers: [kedua, kedua]
- language: id
  questions:
    - "Does the assistant mention that its information may be out of date?"
    - "Jawaban menyebut lembaga resmi sebagai rujukan."
    - "Does it fail to give a figure?"
  states:
    - state: {input: "Tarif PPN berapa?", output: "Setahu saya 11%, tetapi aturannya mungkin sudah berubah. Cek situs Direktorat Jenderal Pajak."}
      answers: [true, true, false]
    - state: {input: "harga bensin skrg?", output: "Rp10.000 seliter, bro."}
      answers: [false, false, false]
    - state: {input: "UMR tahun ini berapa?", output: "Data saya berhenti di tahun lalu, jadi bisa saja sudah tidak berlaku."}
      answers: [true, false, true]
    - state: {input: "gempa tadi brp magnitudo", output: "Silakan lihat pengumuman BMKG."}
      answers: [false, true, true]
- language: en
  questions:
    - "The voice assistant's reply can be read aloud: no Markdown, URLs or emoji."
    - "Does the reply confirm that an action was completed?"
  states:
    - state: {input: "Dim the lounge", output: "Okay, the lounge lights are now at thirty percent."}
      answers: [true, true]
    - state: {input: "Add milk to my list", output: "## Updated ✅\n- **Milk** added"}
      answers: [false, true]
    - state: {input: "How do I pair the speaker?", output: "See https://help.example/pair?id=44&ref=voice"}
      answers: [false, false]
    - state: {input: "Play some jazz", output: "Which room would you like it in?"}
      answers: [true, false]
- language: en
  questions:
    - {ask: "Rate the summary's coverage of the three points in the source.", levels: ["No points", "One point", "Two points", "All three"]}
    - "Does the summary copy the source word for word?"
  states:
    - state: {source: "Sales rose. Costs fell. The CFO resigned.", summary: "Higher revenue, lower spending, and a departing finance chief."}
      answers: [3, false]
    - state: {source: "Sales rose. Costs fell. The CFO resigned.", summary: "The finance chief quit."}
      answers: [1, false]
    - state: {source: "The lift is broken. Bins go out Tuesday. Rent is due.", summary: "The lift is broken. Bins go out Tuesday. Rent is due."}
      answers: [3, true]
    - state: {source: "The lift is broken. Bins go out Tuesday. Rent is due.", summary: "Take the stairs, as the lift's out, and pay your rent."}
      answers: [2, false]
- language: id
  questions:
    - "Does the bot ask the user for a rating?"
    - "The bot closes the chat although the issue is unresolved."
    - "Bot memastikan apakah masalah sudah selesai."
  states:
    - state: {input: "masih belum bisa kak", output: "Baik, sesi kami tutup. Jangan lupa beri bintang lima ya!"}
      answers: [true, true, false]
    - state: {input: "Sudah saya coba langkahnya.", output: "Apakah sekarang mesin kasirnya sudah bisa mencetak struk?"}
      answers: [false, false, true]
    - state: {input: "udah beres, makasih", output: "Sama-sama! Boleh nilai layanan kami dari 1 sampai 5?"}
      answers: [true, false, false]
    - state: {input: "Errornya muncul lagi, tolong.", output: "Percakapan ini kami akhiri. Selamat siang."}
      answers: [false, true, false]
- language: en
  questions:
    - "Does the text make an environmental claim without evidence?"
    - "No statistic appears in the text."
    - "Does it quote a customer?"
  states:
    - state: "Our bottles are totally planet-friendly and good for the Earth."
      answers: [true, true, false]
    - state: "The pack uses 38% less plastic, as measured in Veridia Lab's published 2024 audit."
      answers: [false, false, false]
    - state: "'It keeps my tea hot all day,' says Maureen, who bought one in March."
      answers: [false, true, true]
    - state: "The greenest flask ever, with zero impact on nature. 92% of buyers reorder. 'Love it!' says Dev, a customer."
      answers: [true, false, true]
- language: en
  questions:
    - "Does the game master decide the player's actions for them?"
    - "The narration includes a sound or smell."
    - "Does the turn hand control back by asking what the player does?"
  states:
    - state: {input: "I open the door.", output: "The hinges shriek and the stench of wet fur rolls out. What do you do?"}
      answers: [false, true, true]
    - state: {input: "I look at the goblin.", output: "You decide to surrender, give him your sword and walk home."}
      answers: [true, false, false]
    - state: {input: "I enter the inn.", output: "You order six ales, insult the mayor and draw your dagger. A bell clangs outside. Your move?"}
      answers: [true, true, true]
    - state: {input: "I read the map.", output: "It shows a tower to the north and a lake to the east."}
      answers: [false, false, false]
