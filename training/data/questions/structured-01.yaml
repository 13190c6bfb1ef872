# Model-written and model-labelled.
- language: en
  questions:
    - "task: Decide whether this holds\nclaim: The dishwasher is faulty"
    - "task: Decide whether this holds\nclaim: The writer wants money back"
    - "Is the writer short of time?"
    - "Is the dishwasher working properly now?"
  states:
    - {state: "The dishwasher's packed up and I'm up against the clock, guests in an hour. Send someone.", answers: [true, false, true, false]}
    - {state: "Dishwasher's on the blink again. No rush, but I want every penny back on my card.", answers: [true, true, false, false]}
    - {state: "Dishwasher runs like a dream. You billed the fitting twice though, so cough up the extra, whenever suits.", answers: [false, true, false, true]}
    - {state: "I've packed up the old crockery and the dishwasher is right as rain. Must dash, I'm cutting it fine for my train!", answers: [false, false, true, true]}
    - {state: "Our dishwasher gave up the ghost. Refund it, and be quick, I haven't a minute to spare.", answers: [true, true, true, false]}
- language: en
  questions:
    - "Cabin bags may weigh at most 7.5 kg. Is this bag within the weight limit?"
    - "rule: The longest side must be under 55 cm\ncheck: The bag breaks this rule"
    - {ask: "task: Pick the weight band", options: {light: "Under 7 kg", medium: "7 kg to 8 kg", heavy: "Over 8 kg"}}
  states:
    - {state: "The scale shows 7.45 kg and the longest side is 56 cm.", answers: [true, true, medium]}
    - {state: {weight_kg: 7.6, longest_side_cm: 54.5}, answers: [false, false, medium]}
    - {state: "Backpack, 6.95 kg, 48 cm at its longest.", answers: [true, false, light]}
    - {state: "My case is 55.2 cm on the long side and weighs 10.1 kg.", answers: [false, true, heavy]}
    - {state: "Exactly 7.5 kg, longest side 54.9 cm.", answers: [true, false, medium]}
    - {state: {weight_kg: 8.05, longest_side_cm: 61}, answers: [false, true, heavy]}
- language: id
  questions:
    - "tugas: Tentukan apakah pernyataan ini benar\npernyataan: Internet pelanggan lambat"
    - "Apakah pelanggan berniat berhenti berlangganan?"
    - "periksa: Pelanggan menganggap tarifnya mahal\nabaikan: Gaya bahasa"
  states:
    - {state: "wifi lemot parah min, mana tagihannya bikin kantong bolong. bulan depan gw cabut", answers: [true, true, true]}
    - {state: "ngacir bgt koneksinya, harga jg ramah di dompet. lanjut terus lah", answers: [false, false, false]}
    - {state: "Netnya kayak siput dari pagi. Murah sih, aku juga masih mau pakai, tolong dicek ya.", answers: [true, false, false]}
    - {state: "Kenceng sih kenceng, tapi harganya mencekik. Mau pindah ke sebelah aja.", answers: [false, true, true]}
    - {state: "buka chat aja muter2 lima menit. biar murah meriah jg ogah, udahan aja langganannya", answers: [true, true, false]}
    - {state: "Wuss wuss sih, cuma tarifnya nguras gaji. Tetep perpanjang kok.", answers: [false, false, true]}
- language: en
  questions:
    - "Did the event go pear-shaped?"
    - "check: It cost an arm and a leg\nignore: Whether the guests enjoyed it"
    - "task: Judge the claim\nclaim: The venue was packed to the rafters"
  states:
    - {state: "The launch went exactly as planned. Every seat was taken, and it cost us very little.", answers: [false, false, true]}
    - {state: "The gala was a failure: the power cut out, only six people came, and we paid an enormous sum.", answers: [true, true, false]}
    - {state: "A successful evening in a completely full hall, although extremely expensive.", answers: [false, true, true]}
    - {state: "The room was overflowing, then the stage collapsed and we had to cancel. At least the hire was free.", answers: [true, false, true]}
    - {state: "A cheap, smooth little workshop, with most chairs empty as we had intended.", answers: [false, false, false]}
- language: id
  questions:
    - "Syarat beasiswa: IPK minimal 3,25. Apakah pelamar memenuhi syarat IPK?"
    - "aturan: Penghasilan orang tua paling banyak Rp4,5 juta per bulan\nperiksa: Penghasilannya melewati batas"
    - {ask: "IPK-nya masuk kelompok mana?", options: {rendah: "Di bawah 3,00", sedang: "3,00 sampai 3,50", tinggi: "Di atas 3,50"}}
  states:
    - {state: "ipk aku 3,3 kak, gaji ortu 4,75 jt sebulan", answers: [true, true, sedang]}
    - {state: "IPK 3,19, penghasilan orang tua Rp4.200.000 per bulan.", answers: [false, false, sedang]}
    - {state: "ortu dapet 3,9 juta sebulan, ipk 3,52", answers: [true, false, tinggi]}
    - {state: "IPK cuma 2,98 nih, pemasukan ortu 11 juta per bulan", answers: [false, true, rendah]}
    - {state: "Pas 3,25 IPK-nya, penghasilan ortu 4,45 juta.", answers: [true, false, sedang]}
    - {state: {ipk: 3.08, penghasilan_ortu_per_bulan: 4600000}, answers: [false, true, sedang]}
- language: en
  questions:
    - "task: Verify\nclaim: The writer is ill"
    - "check: The meeting is being postponed\nignore: The reason given"
    - {ask: "task: Classify\nsubject: The writer's stance on the proposal", options: {approves: "", rejects: "", undecided: ""}}
  states:
    - {state: "Bit under the weather, so let's take a rain check on the meeting. The proposal gets my green light.", answers: [true, true, approves]}
    - {state: "Fit as a fiddle, see you at ten as planned. Still on the fence about the proposal.", answers: [false, false, undecided]}
    - {state: "Sick as a dog but I'll dial in at the usual time. That proposal is a non-starter.", answers: [true, false, rejects]}
    - {state: "I'm fine, just snowed under, so we're kicking the meeting to Friday. Hard pass on the proposal.", answers: [false, true, rejects]}
    - {state: "Caught the bug that's going round; bumping our meeting a week. I'll need to sleep on the proposal.", answers: [true, true, undecided]}
