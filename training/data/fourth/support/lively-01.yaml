# Model-written and model-labelled.
- domain: "self storage"
  language: en
  context:
    - "Small units cost $45 a month and medium units $70. A one-time $20 setup fee applies to either. Customers supply their own padlock. Fuel, paint and perishable food may not be stored."
    - "Gate access runs from 06:00 to 21:00 daily. The office is staffed Monday to Friday, 09:00 to 17:00. Move-ins must take place while the office is staffed. Moving out requires 14 days of notice."
    - 'get_account result: {"unit": "M-14", "autopay": false, "balance_due": 0, "insurance": null, "open_incidents": []}'
  answers:
    - user: "What would three months in a small unit cost me in total?"
      uses: [0]
      reply: "<<Happy to break it down!>>\n\n- **Rent:** [[$135=>$210]] across the three months\n- **Setup:** $20, [[paid just once=>paid each month]]\n\nAltogether you're looking at **[[$155=>$195]]**. <<Want me to price the medium too?>>"
    - user: "I finish work at 9:30pm. Can I swing by afterwards?"
      uses: [1]
      reply: "[[Unfortunately you'd arrive at least half an hour too late=>Good news, you'd arrive with half an hour to spare]]. Early birds can get in from **6 am**, [[weekends included=>on weekdays only]]. <<Perhaps a morning visit would suit you?>>"
    - user: "Planning to move in on Saturday with my sofa and some cans of paint."
      uses: [0, 1]
      reply: "<<Exciting!>> <<A couple of things to note:>>\n\n1. [[You'll need to pick a weekday instead=>Saturday works fine for moving in]].\n2. The paint [[will have to live somewhere else=>can come along if it's sealed]].\n3. [[Pack a lock of your own=>A lock will be waiting on the door]].\n\n<<Labelling your boxes is always a good idea.>>"
    - user: "Anything I should know about my account?"
      uses: [2]
      reply: "<<Here's a quick snapshot:>>\n\n| Item | Status |\n|---|---|\n| Balance | [[All paid up=>One month overdue]] |\n| Automatic payments | [[Off=>On]] |\n| Insurance | [[Nothing on file=>Basic cover]] |\n| Incidents | [[None open=>One under review]] |"
    - user: "How much would I save by downsizing from medium to small?"
      uses: [0]
      reply: "You'd keep an extra **[[$25=>$45]]** in your pocket each month. Over a year that adds up to [[$300=>$250]]! [[<<It's worth measuring your biggest items first.>>=>Our crew will shift your things across for free.]]"
    - user: "I'm leaving town in a week. Is that enough notice?"
      uses: [1]
      reply: "<<Thanks for checking ahead.>> Since you're leaving in a week, [[you're about seven days short=>you're comfortably within the rules]]. We ask for [[a fortnight's=>a month's]] heads-up."
- domain: "deployment assistant"
  language: en
  context:
    - 'deploy result: {"service": "checkout", "version": "4.2.0", "http_status": 403, "error": "missing role: releaser", "deployed": false, "live_version": "4.1.7"}'
    - 'ci_summary result: {"total": 240, "passed": 236, "failed": 0, "skipped": 4, "duration_s": 450, "coverage": 0.82, "coverage_required": 0.8}'
    - 'backups result: {"enabled": true, "last_size_mb": 1500, "interval_hours": 6, "retention_days": 21, "last_restore_test": null}'
  answers:
    - user: "did it ship?"
      uses: [0]
      reply: "**[[Not this time=>Yes, it went out]].** The request [[was turned away over permissions=>timed out on the server]]. Your customers are on **[[4.1.7=>4.2.0]]** right now. <<Would you like help drafting an access request?>>"
    - user: "how'd the tests go"
      uses: [1]
      reply: "<<Here's the rundown 🎉>>\n\n- [[Every test that ran came back green=>All 240 tests ran and came back green]]\n- Four [[were never run=>went red]]\n- The whole thing took [[seven and a half=>four and a half]] minutes"
    - user: "is coverage ok?"
      uses: [1]
      reply: "You're **[[two points above=>two points below]]** the bar. [[So coverage isn't what's holding you back=>So you'll need more tests to meet the threshold]]. <<Let me know if you'd like to dig deeper!>>"
    - user: "Could I get back data from a month ago?"
      uses: [2]
      reply: "[[Not from these backups, I'm afraid=>Yes, these backups have you covered]]. They reach back **three [[weeks=>months]]**. [[<<If you keep exports elsewhere, those may be worth a look.>>=>Older copies are moved to cold storage.]]"
    - user: "summarise backup health"
      uses: [2]
      reply: "<<### Backup overview>>\n- **Frequency:** [[four=>six]] times a day\n- **Latest size:** about [[1.5 GB=>15 GB]]\n- **Restore drill:** [[none on record=>passed]]\n\n<<It's good practice to rehearse a restore now and then.>>"
    - user: "I've retried three times, what's wrong?"
      uses: [0]
      reply: "<<That sounds frustrating!>> You've already had three goes at it. What's missing is [[the **releaser** role=>a **release** tag]]. [[<<I'd suggest asking whoever manages access on your team.>>=>I've asked your admin to sort it out.]]"
- domain: "kursus renang anak"
  language: id
  context:
    - "Kelas Lumba untuk usia 4 sampai 7 tahun berlangsung setiap Sabtu pukul 08.00 selama 45 menit. Kelas Hiu untuk usia 8 sampai 12 tahun berlangsung setiap Minggu pukul 09.00 selama 90 menit."
    - "Biaya per anak Rp400.000 per bulan untuk empat pertemuan. Anak kedua mendapat potongan 25%. Tiket masuk kolam sudah termasuk. Kelas pengganti hanya diberikan bila izin disampaikan paling lambat 24 jam sebelum kelas."
  answers:
    - user: "Anak saya 5 dan 9 tahun. Bisa sekali antar?"
      uses: [0]
      reply: "<<Pertanyaan bagus, Bunda!>>\n\n- **Si adik** masuk Kelas [[Lumba=>Hiu]]\n- **Si kakak** berlatih hari [[Minggu=>Sabtu]]\n\nJadi Bunda [[perlu mengantar di dua hari berbeda=>cukup mengantar sekali seminggu]]."
    - user: "Total untuk dua anak berapa?"
      uses: [1]
      reply: "<<Mari kita hitung!>> Anak kedua cukup membayar [[Rp300.000=>Rp375.000]]. Total bulanannya **[[Rp700.000=>Rp600.000]]**. [[Tidak perlu lagi membeli karcis kolam=>Kacamata renang juga sudah kami sediakan]] 😊"
    - user: "Kelas Hiu dijemput jam berapa?"
      uses: [0]
      reply: "Latihannya [[satu setengah jam=>tiga perempat jam]]. Si kecil selesai pukul **[[setengah sebelas=>setengah sepuluh]]**. <<Jangan lupa bawakan handuk, ya!>>"
    - user: "Ini Jumat malam, besok anak saya absen kelas Lumba. Dapat pengganti?"
      uses: [0, 1]
      reply: "<<Terima kasih sudah mengabari.>> [[Sayangnya sudah terlalu mepet untuk mendapat=>Tenang, masih sempat untuk mendapat]] kelas pengganti. Batas izinnya jatuh pada [[Jumat pukul 8 pagi=>Sabtu pukul 8 pagi]]."
    - user: "Per pertemuan jatuhnya berapa untuk satu anak?"
      uses: [1]
      reply: "Kalau dibagi rata, sekali datang hanya **[[Rp100.000=>Rp80.000]]**. [[<<Mau saya bantu hitungkan yang lain?>>=>Mau saya daftarkan ke sesi percobaan gratis kami?]]"
- domain: "stand mixer manual"
  language: en
  context:
    - "The Whirla 5 handles up to 1.2 kg of dough. Knead on speed 2 only. After 10 minutes of continuous use, let the motor rest for 20 minutes. The steel bowl is dishwasher safe; the whisk and hook must be washed by hand."
    - "The motor is covered for 60 months and accessories for 12 months from purchase. Commercial use voids all cover. The mixer runs on 220 to 240 V only."
  answers:
    - user: "My recipe makes 1,500 g of dough. One go?"
      uses: [0]
      reply: "<<Ooh, a big bake! 🍞>> That's **300 g [[more=>less]]** than the machine can take. [[Two batches of 750 g would each fit=>A single batch on speed 2 will be fine]]."
    - user: "Bought it two years ago for home baking and the whisk snapped."
      uses: [1]
      reply: "<<Oh no, sorry to hear that!>> At two years old, the whisk [[has aged out of its warranty=>is still under warranty]]. The motor has about **[[three=>five]] years** of protection left."
    - user: "Can I throw everything in the dishwasher?"
      uses: [0]
      reply: "[[Only part of it=>Yes, the whole lot]]!\n\n- ✅ **Bowl:** [[pop it right in=>top rack only]]\n- 🧽 **Whisk and hook:** [[these are a job for the sink=>these can go in too]]"
    - user: "I kneaded for ten minutes and stopped at 3:50. When can I restart?"
      uses: [0]
      reply: "You're good to go again at **[[4:10=>4:00]]**. [[<<Sounds like the perfect moment for a cup of tea!>>=>A green light will tell you when it's ready.]]"
    - user: "I'd like to use it in my cafe, we have 110 V sockets."
      uses: [1]
      reply: "<<Two things to consider:>>\n\n1. **Power:** your sockets [[don't supply the voltage it needs=>are within its range]].\n2. **Warranty:** putting it to work in a café [[means giving up your cover=>shortens your cover to 12 months]].\n\n<<Hope that helps you decide!>>"
