# Model-written and model-labelled.
- domain: "car park limits"
  language: en
  context: ["The Quay Street garage has a height limit of 2.1 m. Taller vehicles may use the open lot on Ferry Road, up to 3.2 m. The garage costs $3 an hour, capped at $18 a day. The open lot costs a flat $14 a day."]
  answers:
    - {user: "My van is 2.4 m tall. Garage ok?", uses: [0], reply: "[[No, your van is too tall for=>Yes, your van is within]] the garage's 2.1 m limit."}
    - {user: "SUV is 1.95 m, will it go in the garage?", uses: [0], reply: "[[Yes, it clears=>No, it exceeds]] the 2.1 m limit."}
    - {user: "Which is cheaper for 3 hours?", uses: [0], reply: "The [[garage=>open lot]] is cheaper for that stay. Three hours in the garage come to [[$9=>$18]]."}
    - {user: "And for 8 hours in the garage?", uses: [0], reply: "You'd pay [[$18=>$24]] for the eight hours."}
    - {user: "Camper is 3.4 m. Where do I park?", uses: [0], reply: "At 3.4 m it [[is too high for both the garage and=>won't fit the garage but can use]] the Ferry Road lot."}
    - {user: "All day, which costs less?", uses: [0], reply: "The open lot, by [[$4=>$6]]."}
- domain: "shoe shop returns"
  language: en
  context: ["Unworn shoes can be returned within 30 days of delivery for a refund. Club members have 60 days. Clearance items cannot be returned unless faulty. A $6 label fee is deducted from refunds for postal returns; returns in store are free."]
  answers:
    - {user: "Delivered 45 days ago, unworn, not a member. Refund?", uses: [0], reply: "At 45 days you're [[past=>still inside]] the 30-day window."}
    - {user: "I'm a club member, day 45, unworn full-price boots.", uses: [0], reply: "You [[can still=>can no longer]] return them. You have [[15=>30]] days left."}
    - {user: "Posting back an $80 pair, what do I get?", uses: [0], reply: "Your refund will be [[$74=>$80=>$86]]."}
    - {user: "Clearance sandals came yesterday with a broken strap.", uses: [0], reply: "<<Sorry about that!>> As they're faulty clearance items, they [[can=>can't]] be returned."}
    - {user: "Got them 12 days ago, never worn. Too late?", uses: [0], reply: "[[No, 12 days is well within=>Yes, 12 days is beyond]] the return period."}
- domain: "volleyball squad"
  language: en
  context: ["Nadia Ferro captains the Harbour Hawks and plays setter; she joined in 2018 from Eastvale. Priya Lomax, the libero, joined in 2021 from Corran City and was last season's player of the year. Coach Elena Dusk took over in 2020. The Hawks won 14 and lost 8 of their matches last season."]
  answers:
    - {user: "Who's the captain?", uses: [0], reply: "[[Nadia Ferro=>Elena Dusk]] is the captain. She joined in [[2018=>2021]]."}
    - {user: "Tell me about the libero.", uses: [0], reply: "Priya Lomax plays [[libero=>libero and setter]]. She came from [[Corran City=>Eastvale]]."}
    - {user: "Who is Ferro?", uses: [0], reply: "Ferro is the Hawks' [[setter=>coach]]. She [[also captains the side=>was last season's player of the year]]."}
    - {user: "Was Lomax there before the coach?", uses: [0], reply: "Lomax arrived the year [[after=>before]] Dusk took charge."}
    - {user: "How many wins and losses in all?", uses: [0], reply: "That's [[22=>24]] matches altogether. They won [[six=>eight]] more than they lost."}
- domain: "bagasi pesawat"
  language: id
  context: ["Bagasi kabin maksimal 7 kg. Tiket Hemat mendapat bagasi tercatat 15 kg, sedangkan tiket Fleksi 25 kg. Kelebihan bagasi dikenai Rp50.000 per kg. Kereta bayi diangkut gratis dan tidak dihitung dalam jatah. Konter lapor diri tutup 45 menit sebelum keberangkatan."]
  answers:
    - {user: "Koper saya 19 kg, tiket Hemat. Aman?", uses: [0], reply: "Koper Anda [[melebihi=>masih di bawah]] jatah 15 kg. Biaya tambahannya [[Rp200.000=>Rp950.000]]."}
    - {user: "Tiket Fleksi, koper 22 kg, kena biaya?", uses: [0], reply: "[[Tidak, 22 kg masih dalam=>Ya, 22 kg sudah melewati]] jatah tiket Fleksi."}
    - {user: "Ransel 8,5 kg boleh masuk kabin?", uses: [0], reply: "[[Tidak boleh, beratnya di atas=>Boleh, beratnya di bawah]] batas 7 kg."}
    - {user: "Pesawat jam 10.00, saya sampai konter 09.30. Sempat?", uses: [0], reply: "[[Tidak sempat, konter sudah tutup pukul 09.15=>Sempat, konter baru tutup pukul 09.45]]."}
    - {user: "Hemat, koper 14 kg plus kereta bayi 6 kg. Bayar?", uses: [0], reply: "Anda [[tidak perlu membayar tambahan=>perlu membayar kelebihan 5 kg]]."}
- domain: "HR leave balance"
  language: en
  context: ['leave_balance result: {"employee": "Owen", "annual_allowance": 25, "taken": 14, "booked": 4}', "Up to 5 unused days carry over to next year. Requests for more than 5 consecutive working days need director approval; shorter ones need only the line manager. Staff with less than 6 months' service cannot take unpaid leave."]
  answers:
    - {user: "How many days can I still book?", uses: [0], reply: "You have [[7=>11]] days left once your booked leave is counted."}
    - {user: "Do I have enough for another 9 days?", uses: [0], reply: "[[No, you're two days short=>Yes, with two days to spare]]."}
    - {user: "Who signs off 4 days in a row?", uses: [1], reply: "Four days needs [[only your line manager's=>a director's]] approval."}
    - {user: "If I book nothing else, do I lose any?", uses: [0, 1], reply: "[[Five days would carry over and you'd lose two=>All seven days would carry over]]."}
    - {user: "I've been here 9 months. Does the service rule stop me taking unpaid leave?", uses: [1], reply: "[[No, you're past=>Yes, you haven't reached]] the six-month mark."}
- domain: "broadband plans"
  language: en
  context: ["Breeze costs £24 a month for 70 Mbps on an 18-month contract, with a £30 setup fee. Gale costs £33 a month for 300 Mbps on a 12-month contract, with free setup and a mesh extender. A static IP is £5 a month extra on either plan."]
  answers:
    - {user: "What's the cheaper monthly plan?", uses: [0], reply: "Breeze is cheaper by [[£9=>£11]] a month. It ties you in for [[18=>12]] months."}
    - {user: "Tell me about the fast one.", uses: [0], reply: "Gale gives you [[300=>70]] Mbps. It [[costs nothing to set up=>has a £30 setup fee]]."}
    - {user: "First month including setup, which is less?", uses: [0], reply: "[[Gale, at £33 against £54=>Breeze, at £24 against £63]]."}
    - {user: "Gale with a static IP?", uses: [0], reply: "That comes to [[£38=>£29]] a month."}
    - {user: "I need at least 100 Mbps. Is Breeze enough?", uses: [0], reply: "Breeze's 70 Mbps [[falls short of=>covers]] what you need."}
    - {user: "My budget is £35 a month. Can I afford Gale?", uses: [0], reply: "At £33, Gale is [[just under=>just over]] your budget."}
- domain: "nilai sekolah"
  language: id
  context: ["Batas lulus ujian adalah 75. Siswa dengan nilai di bawahnya wajib ikut remedial pada hari Sabtu. Dimas mendapat 72 untuk Matematika dan 88 untuk IPA; ia ketua kelas 8B. Farhan mendapat 81 untuk Matematika dan 76 untuk IPA; ia bendahara kelas 8A."]
  answers:
    - {user: "Dimas perlu remedial Matematika?", uses: [0], reply: "[[Perlu, nilainya 72, di bawah=>Tidak perlu, nilainya 72, di atas]] batas lulus."}
    - {user: "IPA Farhan lulus?", uses: [0], reply: "Dengan nilai 76, Farhan [[lulus=>belum lulus]] IPA."}
    - {user: "Siapa ketua kelas 8B?", uses: [0], reply: "Ketuanya [[Dimas=>Farhan]]. Nilai IPA-nya [[88=>76]]."}
    - {user: "Jumlah nilai siapa yang lebih tinggi?", uses: [0], reply: "Jumlah nilai [[Dimas=>Farhan]] lebih tinggi. Selisih keduanya [[3=>9]] poin."}
    - {user: "Ceritakan soal Farhan.", uses: [0], reply: "Farhan adalah siswa kelas [[8A=>8B]]. Ia menjabat sebagai [[bendahara=>ketua kelas]]."}
- domain: "train search tool"
  language: en
  context: ['search_trains result: [{"service": "Coastal", "departs": "08:10", "arrives": "11:40", "fare": 32, "changes": 1}, {"service": "Express", "departs": "08:55", "arrives": "11:05", "fare": 51, "changes": 0}]', "Fares are in euros per adult. Children under 12 pay half. Bicycles are carried on the Coastal only."]
  answers:
    - {user: "Which gets in first?", uses: [0], reply: "The [[Express=>Coastal]] arrives first. The gap between the arrivals is [[35=>45]] minutes."}
    - {user: "I must be there by 11:30. Coastal ok?", uses: [0], reply: "[[No, it arrives ten minutes too late=>Yes, it arrives with ten minutes to spare]]."}
    - {user: "Me and my 9-year-old on the Coastal?", uses: [0, 1], reply: "The two of you would pay [[€48=>€64]]."}
    - {user: "What's the cheap option?", uses: [0, 1], reply: "The Coastal costs [[€32=>€51]]. It [[involves one change=>runs direct]]."}
    - {user: "My son is 13. Half fare?", uses: [1], reply: "At 13 he [[is too old for=>qualifies for]] the half fare."}
    - {user: "How long is the Express?", uses: [0], reply: "It takes [[2 hours 10 minutes=>3 hours 10 minutes]]."}
- domain: "ongkir toko daring"
  language: id
  context: ["Gratis ongkir berlaku untuk belanja minimal Rp150.000, kecuali pengiriman ke luar Jawa. Ongkir dalam Jawa Rp12.000 dan luar Jawa Rp35.000. Pesanan yang dibayar sebelum pukul 14.00 dikirim hari itu juga; selebihnya dikirim besoknya. Kaus dijual Rp60.000 dan topi Rp45.000."]
  answers:
    - {user: "Dua kaus ke Bandung, gratis ongkir?", uses: [0], reply: "Belanja Rp120.000 [[belum=>sudah]] memenuhi syarat gratis ongkir."}
    - {user: "Belanja 200 ribu ke Makassar, ongkirnya?", uses: [0], reply: "Ongkir Anda [[tetap Rp35.000 karena tujuannya di luar Jawa=>gratis karena belanjanya di atas Rp150.000]]."}
    - {user: "Dua kaus dan satu topi ke Semarang?", uses: [0], reply: "Harga barangnya [[Rp165.000=>Rp150.000]]. Ongkirnya [[gratis=>Rp12.000]]."}
    - {user: "Saya bayar jam 15.20, dikirim kapan?", uses: [0], reply: "Pesanan Anda dikirim [[besok=>hari ini juga]]."}
    - {user: "Mana yang lebih murah?", uses: [0], reply: "Topi [[lebih murah=>lebih mahal]] Rp15.000 daripada kaus."}
- domain: "theme park ride rules"
  language: en
  context: ["Riders on the Comet must be at least 130 cm tall. The Log Run needs 100 cm, and children under 8 must ride it with an adult. Day tickets are $40 for adults and $25 for children. A family pass for two adults and two children is $115."]
  answers:
    - {user: "My daughter is 124 cm. Comet?", uses: [0], reply: "She's [[6 cm too short=>tall enough]] for the Comet."}
    - {user: "He's 134 cm, can he do the Comet?", uses: [0], reply: "[[Yes, he's over=>No, he's under]] the 130 cm minimum."}
    - {user: "Age 6, 112 cm. Log Run alone?", uses: [0], reply: "Your child [[is tall enough but needs an adult alongside=>is tall enough and can ride alone]]."}
    - {user: "Is the family pass worth it for 2+2?", uses: [0], reply: "Separate tickets would total [[$130=>$105]]. The pass [[saves you $15=>costs $15 more]]."}
    - {user: "One adult, two kids: pass or singles?", uses: [0], reply: "[[Single tickets are=>The family pass is]] cheaper for the three of you."}
- domain: "clinic doctors"
  language: en
  context: ["Dr. Amir Solberg is the clinic's dermatologist and sees patients on Mondays and Thursdays; he speaks Norwegian. Dr. Luis Okafor is the cardiologist, works Tuesdays and Fridays, and speaks Spanish. Cancelling with less than 24 hours' notice costs $40, except when the patient has been admitted to hospital."]
  answers:
    - {user: "Who does skin?", uses: [0], reply: "That's Dr. [[Solberg=>Okafor]]. He's in on [[Mondays and Thursdays=>Tuesdays and Fridays]]."}
    - {user: "Who's the heart doctor?", uses: [0], reply: "Dr. Okafor is our [[cardiologist=>dermatologist]]. He speaks [[Spanish=>Norwegian]]."}
    - {user: "My appointment's in 5 hours and I have to work. Fee to cancel?", uses: [0], reply: "With five hours' notice, [[the $40 fee applies=>there's no fee]]."}
    - {user: "Cancelling three days ahead, any charge?", uses: [0], reply: "Three days is [[enough=>too little]] notice to avoid the $40 charge."}
    - {user: "Mum was admitted to hospital, her visit is in 2 hours.", uses: [0], reply: "<<I'm sorry to hear that.>> She [[won't=>will still]] be charged for cancelling."}
- domain: "pinjaman koperasi"
  language: id
  context: ['cek_pinjaman: {"pokok": 6000000, "sudah_dibayar": 3500000, "angsuran_bulanan": 500000, "bunga": 0}', "Angsuran jatuh tempo tanggal 10. Keterlambatan lebih dari 3 hari didenda Rp25.000. Pinjaman baru boleh diajukan jika sedikitnya 75 persen pokok sudah dilunasi. Batas pinjaman per anggota Rp10 juta."]
  answers:
    - {user: "Sisa utang saya berapa?", uses: [0], reply: "Sisanya [[Rp2,5 juta=>Rp3,5 juta]]. Itu sama dengan [[lima=>tujuh]] kali angsuran lagi."}
    - {user: "Kalau bayar tanggal 12 kena denda?", uses: [1], reply: "Telat dua hari [[belum=>sudah]] dikenai denda."}
    - {user: "Bayar tanggal 18, totalnya?", uses: [0, 1], reply: "Anda perlu membayar [[Rp525.000=>Rp500.000]]."}
    - {user: "Sudah boleh ajukan pinjaman baru?", uses: [0, 1], reply: "[[Belum, pelunasan Anda masih di bawah=>Boleh, pelunasan Anda sudah di atas]] 75 persen."}
    - {user: "Nanti bisa pinjam 12 juta?", uses: [1], reply: "Rp12 juta [[melampaui=>masih dalam]] batas pinjaman anggota."}
