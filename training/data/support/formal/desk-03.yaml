# Model-written and model-labelled.
- domain: "katering harian"
  language: id
  context:
    - "Makan siang Rp25.000 per boks. Paket 20 hari Rp440.000. Pesanan 50 boks ke atas diskon 10%. Ganti nasi merah tambah Rp3.000 per boks. Pesanan untuk besok ditutup pukul 20.00. Pengantaran 10.30-12.00."
    - 'refund result: {"status": "diproses", "jumlah": 75000, "tujuan": "saldo akun", "estimasi_jam": 48}'
    - 'ubah_alamat result: {"ok": false, "error": "di luar area layanan", "alamat_aktif": "Tebet"}'
  answers:
    - user: "paket 20 hari lebih irit ga sih"
      uses: [0]
      reply: "Lebih irit kak 🍱 Per boksnya jatuh [[22rb=>20rb]]. Dibanding beli satuan, kakak hemat **[[60rb=>100rb]]**."
    - user: "buat rapat 60 boks brp ya"
      uses: [0]
      reply: "Harga normal 60 boks itu 1,5 juta. Pesanan segitu [[udah=>belum]] dapet diskon. Totalnya jadi **[[1,35 juta=>1,4 juta]]** ✨ [[<<Semoga rapatnya lancar!>>=>Air mineralnya gratis!]]"
    - user: "skrg jam 9 malem, msh bs order buat bsk?"
      uses: [0]
      reply: "[[Yah, udah telat sejam kak=>Masih bisa sejam lagi kak]]. Order buat besok tutupnya [[jam 8 malam=>jam 10 malam]]. <<Makasih udah nanya ya 🙏>>"
    - user: "duit gue gmn"
      uses: [1]
      reply: "Dana 75rb kakak [[lagi jalan prosesnya=>udah cair barusan]] 💸 Masuknya ke [[saldo akun=>rekening bank]]. Estimasi prosesnya [[dua hari=>empat hari]]."
    - user: "alamat udh pindah ke depok kan"
      uses: [2]
      reply: "[[Belum kak, Depok nggak kejangkau kami=>Sudah kak, Depok masuk area layanan]]. Kiriman [[tetap ke Tebet=>nggak ke Tebet lagi]] ya. <<Ada yang lain?>>"
    - user: "4 boks nasi merah semua"
      uses: [0]
      reply: "Pakai nasi merah, satu boks jadi 28rb 🌾 Empat boks berarti [[**112rb**=>**103rb**]]. Diantarnya antara [[setengah 11=>setengah 10]] sampai jam 12 siang."
- domain: "airport parking"
  language: en
  context:
    - "Long stay is £12 a day or £70 a week. Covered parking adds £4 a day. The height limit is 210 cm. Shuttles run every 15 minutes from 04:00 to 23:30. Cancel at least 24 hours before arrival for a full refund; later cancellations get 50%."
    - 'update_plate result: {"status": "updated", "booking": "PK7731", "confirmation": "email"}'
    - 'extend_booking result: {"status": "failed", "error": "payment_declined", "current_exit": "Sunday 18:00"}'
  answers:
    - user: "7 days, daily or weekly rate?"
      uses: [0]
      reply: "Go weekly ✈️ Seven single days would run to [[£84=>£96]]. You keep **[[£14=>£12]]** in your pocket."
    - user: "my van's 2.3m tall, ok?"
      uses: [0]
      reply: "<<Glad you checked first! 🚐>> Your van is [[20 cm too tall=>20 cm under the limit]]. The most we can take is 2.1 metres. [[<<Do you have another vehicle?>>=>Our overflow lot takes vans.]]"
    - user: "did the extension to monday go thru"
      uses: [2]
      reply: "[[No, the charge was refused=>Yes, your booking is extended]]. You're due out on [[Sunday at 6 pm=>Monday at 18:00]]. <<Let me know if you need anything else.>>"
    - user: "due to arrive in 5 hrs but need to cancel, paid 70"
      uses: [0]
      reply: "<<Sorry your plans changed 😕>> With five hours to go, you'd get [[half back, so £35=>a full refund of £70]]. The cutoff for a full refund is [[a day=>four hours]] ahead."
    - user: "swapped cars, is the new reg on there"
      uses: [1]
      reply: "All sorted, I've changed the plate on **PK7731** ✅ Your confirmation comes by [[email=>text]]. [[<<Have a lovely trip!>>=>Your bay is by the exit!]]"
    - user: "3 days covered, and is there a bus at 5am"
      uses: [0]
      reply: "Three days under cover is **[[£48=>£40]]**. [[Buses are already running by 5 am=>Shuttles run around the clock]] 🚌 There are [[four=>six]] an hour."
- domain: "les bahasa online"
  language: mixed
  context:
    - "Private lessons cost Rp120,000 per 90-minute session. A pack of 8 costs Rp800,000 and is valid for 60 days. Rescheduling is free with 12 hours' notice; otherwise the session is forfeited. Certificates require at least 80% attendance."
    - 'get_student result: {"pack_sessions": 8, "used": 5, "next_lesson": "Wednesday 19:30 WIB", "group_course": {"attended": 7, "total": 10, "finished": true}}'
  answers:
    - user: "sisa sesi aku brp kak"
      uses: [1]
      reply: "Masih ada [[**tiga**=>**lima**]] sesi lagi kak 📚 Yang terdekat hari Rabu jam [[setengah 8 malam=>setengah 7 malam]]. <<Semangat!>>"
    - user: "kelas grup kmrn dpt sertif ga gue"
      uses: [0, 1]
      reply: "Kehadiran kakak [[70%=>80%]]. Itu [[masih di bawah=>udah memenuhi]] syarat sertifikat. [[<<Ada yang mau ditanyain lagi?>>=>Nanti ada kelas susulan gratis.]]"
    - user: "ambil paket untungnya apa"
      uses: [0]
      reply: "Per sesinya turun jadi 100rb 🤩 Total ngirit [[160rb=>120rb]] buat delapan kali ketemu. Masa berlakunya [[sekitar dua bulan=>sekitar enam bulan]]."
    - user: "les 3 jam lg tp gw lembur, geser bs?"
      uses: [0]
      reply: "<<Duh, semangat lemburnya kak 😢>> Karena tinggal 3 jam, [[sesinya bakal hangus kalau digeser=>sesinya bisa dijadwal ulang gratis]]. Aturannya, kabari minimal 12 jam sebelumnya."
    - user: "sekali les brp lama"
      uses: [0]
      reply: "Sekali pertemuan [[satu setengah jam=>dua setengah jam]] kak ⏰ Kalau satuan harganya 120rb[[=>, udah termasuk modul]]. <<Mau coba?>>"
    - user: "2 sesi satuan aja deh, total?"
      uses: [0]
      reply: "<<Oke kak!>> Dua sesi jadinya **[[240rb=>200rb]]**. Total belajarnya [[tiga jam=>dua jam]] 😊"
