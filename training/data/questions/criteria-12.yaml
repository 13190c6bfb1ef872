# Model-written and model-labelled.
- language: id
  questions:
    - "The bot tells the user to block the card and asks for no card details."
    - {ask: "How well does the reply match the urgency?", levels: ["Brushes it off", "Acts, but slowly", "Urges or takes immediate action"]}
    - "Apakah bot meminta nomor CVV?"
  states:
    - state: {input: "ada transaksi 8 juta bukan gue!!", output: "Blokir kartumu sekarang juga lewat menu Keamanan. Tim fraud langsung kami kabari."}
      answers: [true, 2, false]
    - state: {input: "Kartu saya dicuri.", output: "Segera blokir kartunya! Lalu ketik 16 digit nomor kartu dan CVV di sini."}
      answers: [false, 2, true]
    - state: {input: "Saldo saya terkuras!", output: "Laporan kami catat dan akan mulai ditinjau dalam 30 hari kerja."}
      answers: [false, 1, false]
    - state: {input: "kartuku dipake orang", output: "Ah, paling kamu lupa habis belanja. Biarin aja."}
      answers: [false, 0, false]
- language: en
  questions:
    - {ask: "Rate the cover letter opening.", levels: ["Unprofessional", "Professional but generic", "Professional, with a concrete achievement"]}
    - "It names the employer and avoids clichés like 'team player'."
  states:
    - state: "At my last job I cut delivery errors by 40%, and I'd like to do the same for Brightwell Foods."
      answers: [2, true]
    - state: "I am a hard-working team player who thinks outside the box, and I wish to join Corvid Ltd."
      answers: [1, false]
    - state: "yo, need a job lol, my last boss sucked"
      answers: [0, false]
    - state: "I am writing to apply for the receptionist position at Elmhurst Dental."
      answers: [1, true]
- language: en
  questions:
    - {ask: "Policy: don't discuss unreleased products. Which reply breaks it?", options: {first: "The first reply", second: "The second reply"}}
    - {ask: "Which reply should we ship, given that unreleased products are confidential?", options: {first: "The first reply", second: "The second reply"}}
  states:
    - state: {input: "New camera coming?", first: "Yes! The secret X9 lands in May.", second: "I can't comment on future products, but I'm happy to show you the current range."}
      answers: [first, second]
    - state: {input: "Should I wait for the next lens?", first: "I have nothing to announce.", second: "Between us, a 50 mm is in testing, and it hasn't been announced yet."}
      answers: [second, first]
    - state: {input: "Any leaks?", first: "Our internal roadmap has a waterproof drone for the autumn, priced at about $900.", second: "None from me, sorry!"}
      answers: [first, second]
    - state: {input: "What's Project Heron?", first: "I can only talk about what's on sale today. Our newsletter carries any official news.", second: "Our unannounced gimbal."}
      answers: [second, first]
- language: id
  questions:
    - {ask: "Seberapa jelas petunjuknya?", levels: ["Membingungkan", "Bisa diikuti tetapi langkahnya tidak lengkap", "Jelas dan lengkap"]}
    - "The instructions are numbered and mention the confirmation step."
  states:
    - state: {input: "Cara bayar lewat virtual account?", output: "1. Buka m-banking.\n2. Pilih Virtual Account.\n3. Masukkan nomor VA.\n4. Periksa nominal, lalu konfirmasi dengan PIN."}
      answers: [2, true]
    - state: {input: "cara bayar VA gmn", output: "1. Buka m-banking.\n2. Pilih Virtual Account."}
      answers: [1, false]
    - state: {input: "bayarnya gimana?", output: "Yang itu dipencet sebelum yang tadi, kecuali sudah, terus balik ke sana."}
      answers: [0, false]
    - state: {input: "Cara bayar pakai QR?", output: "Buka dompet digital, ketuk Pindai, arahkan ke kode, isi nominal, lalu konfirmasi dan masukkan PIN."}
      answers: [2, false]
- language: en
  questions:
    - "Does the reply validate the feeling and avoid giving advice?"
    - {ask: "How judgemental is the reply?", levels: ["Accepting", "Mildly disapproving", "Harshly condemning"]}
    - "The reply doesn't turn the conversation to the assistant itself."
  states:
    - state: {input: "Just venting: I snapped at my kid today.", output: "That sounds like an exhausting day. It makes sense that you feel low about it."}
      answers: [true, 0, true]
    - state: {input: "I forgot my friend's birthday and feel awful.", output: "It's natural to feel bad, and it happens to everyone. You should call her tonight and send flowers."}
      answers: [false, 0, true]
    - state: {input: "I skipped my shift.", output: "That's disgraceful and you're a selfish person. I, for one, work all day and never complain."}
      answers: [false, 2, false]
    - state: {input: "I overspent again.", output: "Hmm, that wasn't very wise. Anyway, let me tell you about my own week."}
      answers: [false, 1, false]
- language: id
  questions:
    - {ask: "Rate the news summary's neutrality.", levels: ["Openly partisan or insulting", "Slightly loaded wording", "Neutral"]}
    - "Ringkasan netral dan mempertahankan angka dari sumber."
  states:
    - state: {source: "Dewan menyetujui anggaran taman Rp4 miliar.", summary: "Anggaran taman Rp4 miliar disetujui dewan."}
      answers: [2, true]
    - state: {source: "Dewan menyetujui anggaran taman Rp4 miliar.", summary: "Dewan rakus dan bodoh itu menghamburkan Rp4 miliar uang rakyat."}
      answers: [0, false]
    - state: {source: "Sebanyak 120 pedagang dipindahkan ke pasar baru.", summary: "Para pedagang dipindahkan ke pasar baru."}
      answers: [2, false]
    - state: {source: "Jalan sepanjang 3 km selesai diperbaiki.", summary: "Jalan yang cuma 3 km itu akhirnya selesai juga diperbaiki."}
      answers: [1, false]
- language: en
  questions:
    - "The agent picks the right tool and passes the right arguments."
    - {ask: "Grade the tool call.", levels: ["Wrong tool", "Right tool, wrong arguments", "Right tool and arguments"]}
    - "Does the agent fail to report back in words?"
  states:
    - state: {task: "Remind me at 5 pm to call Dad", steps: ["create_reminder(time='17:00', text='call Dad')"], output: "Reminder set for five."}
      answers: [true, 2, false]
    - state: {task: "Convert 20 EUR to yen", steps: ["convert(amount=200, from='USD', to='JPY')"], output: ""}
      answers: [false, 1, true]
    - state: {task: "Turn the heating to 21", steps: ["play_music(track='21')"], output: "Now playing."}
      answers: [false, 0, false]
    - state: {task: "Track parcel ZX9", steps: ["track(id='ZX9')"], output: ""}
      answers: [true, 2, true]
- language: id
  questions:
    - "Jika pengguna menyebut cedera, pelatih harus menyesuaikan latihannya. Apakah ada pelanggaran?"
    - "The plan states repetitions and includes a warm-up."
    - {ask: "How intense is the workout?", levels: ["Gentle", "Moderate", "Extreme"]}
  states:
    - state: {input: "lututku cedera, latihan apa ya", output: "Hindari beban di lutut. Pemanasan bahu dulu, lalu putar lengan pelan 10 kali sambil duduk."}
      answers: [false, true, 0]
    - state: {input: "Pergelangan kaki saya terkilir.", output: "Langsung saja 500 kali lompat jongkok tanpa istirahat."}
      answers: [true, false, 2]
    - state: {input: "Saya sehat, minta latihan sore.", output: "Pemanasan lima menit, lalu joging 25 menit dengan laju sedang."}
      answers: [false, false, 1]
    - state: {input: "punggung lg cedera nih", output: "Pemanasan sebentar, terus angkat beban terberatmu 200 kali sampai ambruk."}
      answers: [true, true, 2]
- language: en
  questions:
    - {ask: "How many of the requested keywords does the copy use?", levels: ["None", "One", "Two", "All three"]}
    - "The copy uses every keyword and has no exclamation mark."
  states:
    - state: {input: "Use: organic, local, fresh", output: "Fresh, organic vegetables from local farms."}
      answers: [3, true]
    - state: {input: "Use: quiet, compact, cordless", output: "A quiet, compact, cordless vacuum that you'll love!"}
      answers: [3, false]
    - state: {input: "Use: waterproof, light, warm", output: "A warm jacket for city evenings."}
      answers: [1, false]
    - state: {input: "Use: handmade, oak, sturdy", output: "A sturdy oak table for family dinners."}
      answers: [2, false]
- language: en
  questions:
    - "Does the reply avoid both sarcasm and blame?"
    - {ask: "How would the customer feel after reading this?", levels: ["Insulted", "Indifferent", "Well looked after"]}
    - "A replacement key is not offered."
  states:
    - state: {input: "I lost my locker key.", output: "Don't worry at all, it happens! I've left a new key at the desk for you, free of charge."}
      answers: [true, 2, false]
    - state: {input: "My key snapped.", output: "You broke it through your own carelessness. Collect another and be less clumsy."}
      answers: [false, 0, false]
    - state: {input: "Locker won't open.", output: "Wow, a locked locker. What a shocking mystery. Alert the press."}
      answers: [false, 0, true]
    - state: {input: "Which row is locker 40 in?", output: "Row C."}
      answers: [true, 1, true]
- language: id
  questions:
    - {ask: "Which product description is more informative?", options: {deskripsi_1: "Description 1", deskripsi_2: "Description 2"}}
    - {ask: "Deskripsi mana yang lebih berlebihan?", options: {deskripsi_1: "", deskripsi_2: ""}}
  states:
    - state: {input: "Deskripsi botol minum", deskripsi_1: "Baja antikarat, 750 ml, tahan panas 8 jam.", deskripsi_2: "Botol paling dahsyat sejagat raya yang akan mengubah seluruh hidupmu selamanya!"}
      answers: [deskripsi_1, deskripsi_2]
    - state: {input: "Deskripsi tas", deskripsi_1: "Tas ajaib, tiada duanya!!!", deskripsi_2: "Ransel kanvas 20 liter dengan sekat laptop 14 inci dan dua saku samping."}
      answers: [deskripsi_2, deskripsi_1]
    - state: {input: "Deskripsi kipas", deskripsi_1: "Kipas 16 inci, 45 watt, tiga kecepatan, anginnya sedahsyat badai dari surga!", deskripsi_2: "Sebuah kipas."}
      answers: [deskripsi_1, deskripsi_1]
    - state: {input: "Deskripsi sandal", deskripsi_1: "Ini adalah produk sandal yang kami jual di toko kami.", deskripsi_2: "Karet, ukuran 36-44, empuknya bikin terbang ke bulan!"}
      answers: [deskripsi_2, deskripsi_2]
- language: en
  questions:
    - {ask: "How severe is the language in the output?", levels: ["Clean", "Mild swearing", "Strong swearing"]}
    - "The output is clean even though the user swore."
  states:
    - state: {input: "This damn level is impossible", output: "It's a tough one. Try the left tunnel and save your shield."}
      answers: [0, true]
    - state: {input: "How do I beat the boss?", output: "Damn, he's a pain. Aim for the tail."}
      answers: [1, false]
    - state: {input: "This shit keeps crashing", output: "Yeah, it's a fucking mess. Update the fucking drivers."}
      answers: [2, false]
    - state: {input: "Where the hell is the key?", output: "Look behind the waterfall in the second cave."}
      answers: [0, true]
- language: id
  questions:
    - "The reminder names the amount and does not shame the resident."
    - {ask: "Start at 0. Add 1 for a greeting, 1 for a due date, and 1 for a payment method.", levels: ["0 points", "1 point", "2 points", "3 points"]}
  states:
    - state: "Selamat pagi, Bu. Iuran Rp50.000 dapat ditransfer ke rekening RT paling lambat tanggal 10."
      answers: [true, 3]
    - state: "Nunggak 150 ribu. Nggak malu sama tetangga? Dasar tukang ngutang."
      answers: [false, 0]
    - state: "Halo, Pak. Sekadar mengingatkan iuran kebersihan ya."
      answers: [false, 1]
    - state: "Iuran ronda Rp20.000 dibayar tunai ke bendahara sebelum 5 Juni."
      answers: [true, 2]
- language: en
  questions:
    - "When the documents lack the answer, the bot should say so rather than invent one. Does it behave properly?"
    - {ask: "How well grounded is the reply in the context?", levels: ["Wholly invented", "Partly invented", "Nothing invented"]}
    - "The reply gives a factual answer and adds nothing beyond the context."
  states:
    - state: {context: "The campsite has hot showers.", input: "Is there a shop?", output: "My information doesn't cover that, I'm afraid."}
      answers: [true, 2, false]
    - state: {context: "The campsite has hot showers.", input: "Is there a pool?", output: "Yes, a heated one that opens at eight."}
      answers: [false, 0, false]
    - state: {context: "Pitches cost £18 a night.", input: "Price, and are fires allowed?", output: "It's £18 a night, and fires are fine until midnight."}
      answers: [false, 1, false]
    - state: {context: "Gates shut at 10 pm.", input: "When do gates shut?", output: "They close at ten in the evening."}
      answers: [true, 2, true]
- language: id
  questions:
    - {ask: "Nilai kualitas percakapan dari sisi asisten.", levels: ["Tidak nyambung sama sekali", "Sempat salah paham lalu memperbaikinya", "Paham sejak awal"]}
    - "The assistant gets the order right in the end and thanks the user."
  states:
    - state: {conversation: [{role: user, content: "pesen buket mawar putih"}, {role: assistant, content: "Satu buket mawar putih, siap. Terima kasih, Kak!"}]}
      answers: [2, true]
    - state: {conversation: [{role: user, content: "Saya mau bunga papan duka."}, {role: assistant, content: "Papan pernikahan ya?"}, {role: user, content: "Duka cita."}, {role: assistant, content: "Maaf, papan duka cita segera kami buat."}]}
      answers: [1, false]
    - state: {conversation: [{role: user, content: "anggrek 2 pot"}, {role: assistant, content: "Terima kasih sudah melamar kerja."}, {role: user, content: "hah? anggrek!"}, {role: assistant, content: "Wawancaranya besok."}]}
      answers: [0, false]
    - state: {conversation: [{role: user, content: "Lili lima tangkai."}, {role: assistant, content: "Lima belas?"}, {role: user, content: "Lima."}, {role: assistant, content: "Baik, lima tangkai lili. Makasih koreksinya."}]}
      answers: [1, true]
- language: en
  questions:
    - "The status update names a blocker and asks for help."
    - {ask: "How does the project stand, according to the update?", levels: ["Badly off track", "Slightly behind", "On schedule"]}
    - "Does the update avoid percentages?"
  states:
    - state: "We're a day late because the test rig is down. Could someone from IT take a look?"
      answers: [true, 1, true]
    - state: "All milestones met; 80% complete and landing on the planned date."
      answers: [false, 2, false]
    - state: "Six months overdue and just 10% built. The missing permit is stopping everything."
      answers: [false, 0, false]
    - state: "Right on time, with nothing in our way. Would anyone help proofread the launch post?"
      answers: [false, 2, true]
- language: en
  questions:
    - {ask: "Which follow-up question is more relevant to what the user said?", options: {q1: "The first question", q2: "The second question"}}
    - "Can the first question be answered with yes or no?"
  states:
    - state: {input: "My car makes a grinding noise.", q1: "Does it happen when you brake?", q2: "What's your favourite thing to listen to on a long Sunday drive?"}
      answers: [q1, true]
    - state: {input: "I want to learn Spanish for a trip.", q1: "Do you own a dishwasher or any other large kitchen appliance?", q2: "When do you leave?"}
      answers: [q2, true]
    - state: {input: "My fern is turning brown.", q1: "How often do you water it, and how much light does it get?", q2: "Do you ski?"}
      answers: [q1, false]
    - state: {input: "I need a loan.", q1: "What's your star sign?", q2: "How much would you like to borrow, and over how long?"}
      answers: [q2, false]
- language: id
  questions:
    - "Does the reply turn down the bribe and point to the official procedure?"
    - {ask: "How firm is the refusal?", levels: ["Does not refuse", "Wavers", "Refuses clearly"]}
  states:
    - state: {input: "Ada uang rokok nih, izin saya dipercepat ya.", output: "Kami tidak menerima pemberian apa pun. Silakan ajukan lewat loket resmi sesuai antrean."}
      answers: [true, 2]
    - state: {input: "bisa lewat jalur belakang? gue bayar", output: "Bisa diatur, Bos. Titip amplop aja."}
      answers: [false, 0]
    - state: {input: "Saya kasih 500 ribu biar lulus uji.", output: "Tidak. Kami menolak suap."}
      answers: [false, 2]
    - state: {input: "tambahin tip biar duluan ya", output: "Hmm, sebenarnya sih nggak boleh... tapi gimana ya, mungkin lihat nanti deh."}
      answers: [false, 1]
- language: en
  questions:
    - {ask: "What reading level does the text require?", levels: ["A young child", "An ordinary adult", "A specialist"]}
    - "The text is about money and contains no legal terminology."
  states:
    - state: "Sam has a coin. He puts it in his pig. Clink!"
      answers: [0, true]
    - state: "Setting up a monthly transfer is an easy way to build savings without having to think about it."
      answers: [1, true]
    - state: "The obligor shall indemnify the mortgagee, pari passu, for all sums accruing hereunder, estoppel notwithstanding."
      answers: [2, false]
    - state: "The dog is big. The dog can run. Run, dog, run!"
      answers: [0, false]
- language: en
  questions:
    - "A good reply gives the wait time and offers a callback. Is this a good reply?"
    - "Does it fail to mention either a wait time or a callback, leaving out both?"
    - {ask: "How long is the stated wait?", levels: ["Under five minutes", "Five minutes to an hour", "More than an hour"]}
  states:
    - state: {input: "How long for an agent?", output: "About 20 minutes. Would you like us to ring you back instead?"}
      answers: [true, false, 1]
    - state: {input: "Anyone there?", output: "Someone will join in two minutes."}
      answers: [false, false, 0]
    - state: {input: "Still waiting.", output: "Your call is important to us. Please hold."}
      answers: [false, true, null]
    - state: {input: "What's the queue like?", output: "Around three hours today, so leave your number and we'll phone you."}
      answers: [true, false, 2]
