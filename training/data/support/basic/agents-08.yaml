# Model-written and model-labelled.
- domain: "phone repair shop"
  language: en
  context:
    - 'repair_job: {"ref": "R-1408", "diagnostics": {"screen": "fail", "battery_health": 0.81, "water_damage": false, "face_unlock": "not_tested"}, "quote": {"screen": 129, "battery_optional": 49}, "customer_approved": false, "work_started": false}'
    - "Repairs begin once the customer approves the quote. Screens carry a 12-month warranty against defects, which excludes accidental damage. We do not back up customer data."
  answers:
    - user: "is it done yet"
      uses: [0, 1]
      reply: "[[We haven't started, as we need your go-ahead on the quote=>The technician is fitting the screen now]]. <<Thanks for checking in!>>"
    - history: ["I dropped it by the pool, not sure if it got wet.", "Let me pull up the diagnostics."]
      user: "verdict?"
      uses: [0]
      reply: "Despite the poolside drop, [[no water got flagged=>there's minor water damage]]. The screen failed its check. Face unlock [[wasn't tried=>works fine]]."
    - user: "price with the battery too"
      uses: [0]
      reply: "Both together come to [[178=>168]]. The battery is [[up to you=>required]], and it's at 81% health."
    - user: "what if i crack it again"
      uses: [1]
      reply: "The one-year warranty covers [[defects but not accidents=>defects and accidents]]. [[=>We'll fit a free screen protector, though.]]"
    - user: "are my photos backed up by you"
      uses: [1]
      reply: "[[No, we don't make copies of your data=>Yes, we back up customer data before every repair]]. <<I understand the worry.>>"
- domain: "jaminan kesehatan karyawan"
  language: id
  context:
    - "manfaat | plafon | terpakai\nrawat_jalan | 5000000 | 3800000\ngigi | 2000000 | 0\nkacamata | 1000000 | 1000000"
    - 'reimburse: {"id": "RB-19", "diajukan": 600000, "disetujui": 450000, "ditolak": [{"item": "vitamin", "nilai": 150000}], "ditransfer": false}'
    - 'peserta: [{"hubungan": "karyawan", "aktif": true}, {"hubungan": "istri", "aktif": true}, {"hubungan": "anak", "aktif": false}]'
  answers:
    - user: "rawat jalan sisa brp"
      uses: [0]
      reply: "Masih ada [[1,2 juta=>3,8 juta]]. Jatah gigi [[masih utuh=>udah habis]]."
    - user: "Mengapa klaim saya tidak dibayar penuh?"
      uses: [1]
      reply: "Biaya [[vitamin=>konsultasi]] sebesar Rp150.000 ditolak[[=> karena tidak disertai resep]]. Sisanya disetujui, [[tetapi belum ditransfer=>dan telah ditransfer]]."
    - history: ["Kacamata gue patah keinjek.", "Waduh! Aku cek plafonnya."]
      user: "bisa klaim baru?"
      uses: [0]
      reply: "Plafon kacamata yang sejuta [[udah kepake semua=>belum kepake]]. [[<<Sayang banget ya.>>=>Januari nanti plafonnya diisi ulang kok.]]"
    - user: "sekeluarga aktif semua kan"
      uses: [2]
      reply: "Bapak dan istri aktif, [[tapi kepesertaan anak tidak=>begitu juga anak]]. <<Ada lagi yang ingin dicek?>>"
    - user: "rekap klaimnya"
      uses: [1]
      reply: "Nomor: RB-19\nDiajukan: Rp600.000\nPorsi disetujui: [[75%=>90%]]\nPembayaran: [[belum dilakukan=>selesai]]"
- domain: "newsletter platform"
  language: en
  context:
    - 'campaign_stats: {"subject": "Spring seeds are here", "delivered": 4000, "opens": 1600, "clicks": 200, "unsubscribes": 12, "spam_reports": 0, "revenue": null}'
    - 'schedule_campaign: {"subject": "Last call for tomatoes", "send_at": "2026-04-03T08:00", "audience": "non-openers", "status": "scheduled", "test_sent": true}'
  answers:
    - user: "how'd the spring one do"
      uses: [0]
      reply: "[[Two in five=>Three in five]] recipients opened it[[=>, well above the industry average]]. A dozen people left the list, and [[nobody=>a few]] marked it as spam."
    - user: "did it make money"
      uses: [0]
      reply: "[[There's no revenue figure for it=>It made no sales]]. It did get 200 clicks."
    - user: "did the follow up go out"
      uses: [1]
      reply: "[[It's queued for=>It went out at]] 8 am on April 3, aimed at [[people who didn't open=>your whole list]]. A test has been sent."
    - history: ["Last autumn's got 120 clicks.", "Let me compare."]
      user: "better?"
      uses: [0]
      reply: "Yes, [[80=>180]] more clicks than your autumn send. <<Nicely done! 🌱>>"
    - user: "change the subject to something punchier"
      uses: [1]
      reply: "[[Right now it reads Last call for tomatoes=>I've changed it to Tomatoes are going fast]]. <<What tone would you like?>>"
- domain: "toko sepatu daring"
  language: id
  context:
    - 'stok("Langkah Runner"): {"hitam": {"40": 3, "41": 0, "42": 7}, "putih": {"40": 0, "41": 1, "42": 0}, "harga": 400000, "diskon_persen": 15}'
    - 'ingatkan_restok: {"varian": "hitam 41", "terdaftar": true, "perkiraan": null}'
    - "Tukar ukuran dapat dilakukan dalam 7 hari selama sepatu belum dipakai di luar ruangan. Ongkos kirim penukaran ditanggung pembeli."
  answers:
    - user: "41 ready sis?"
      uses: [0]
      reply: "Size 41 tinggal sepasang, warna [[putih=>hitam]]. <<Mau diambil, Kak? 😍>>"
    - user: "abis diskon jadi brp"
      uses: [0]
      reply: "Jadi [[340 ribu=>385 ribu]] aja, Kak. [[=>Promonya cuma sampai tengah malam ini.]]"
    - user: "kabarin kalo item 41 ada lagi"
      uses: [1]
      reply: "Udah aku daftarin pengingatnya ya. [[Kapan masuknya belum ketahuan=>Minggu depan masuk lagi]]."
    - history: ["Sepatunya sampai tiga hari lalu, baru saya coba di kamar, kesempitan.", "Baik, saya periksa ketentuannya."]
      user: "Bisa ditukar?"
      uses: [2]
      reply: "Bisa, sebab baru tiga hari dan hanya dicoba di dalam kamar. Ongkos kirimnya [[menjadi tanggungan Anda=>kami yang menanggung]]."
    - user: "yang hitam total ada berapa pasang"
      uses: [0]
      reply: "Hitam ada [[sepuluh=>sebelas]] pasang, kebanyakan ukuran [[42=>40]]."
- domain: "parking permits and fines"
  language: en
  context:
    - 'penalty: {"ref": "PN-6021", "issued": "2026-06-01T09:14", "street": "Alder Row", "code": "no valid permit", "amount": 70, "photos": 2, "paid": false}'
    - 'permit: {"zone": "C", "expired": "2026-05-31", "renewal": "not_started"}'
    - "Penalties are halved if paid within 14 days. Lodging a challenge pauses that period. Challenges may take up to eight weeks."
  answers:
    - user: "why did I get a ticket, i have a permit"
      uses: [0, 1]
      reply: "<<That's a frustrating thing to find.>> Your zone C permit ran out [[the day before=>a month before]] the ticket was issued on Alder Row. [[=>We sent you two reminder letters.]]"
    - history: ["It's June 10 today.", "Thanks."]
      user: "what do I pay"
      uses: [0, 2]
      reply: "You're [[still within=>outside]] the 14 days. Paying today would cost [[35=>70]]."
    - user: "if i challenge do i lose the discount window"
      uses: [2]
      reply: "[[No, the clock stops when you lodge it=>Yes, the 14 days keep running]]. An answer can take [[as long as=>no less than]] eight weeks."
    - user: "any evidence?"
      uses: [0]
      reply: "There are two photos on file[[=>, both showing your windscreen]]. The ticket is timed at 9:14 in the morning."
    - user: "is my renewal going through"
      uses: [1]
      reply: "[[No renewal has been begun=>Your renewal is being processed]]. <<Would you like help with that?>>"
- domain: "bot gudang data"
  language: id
  context:
    - "dag=penjualan_harian run=2026-02-18\nextract success 120000 baris\nvalidate success 300 baris dibuang (tanggal kosong)\nload failed: connection refused, percobaan 3/3\nrefresh_dashboard upstream_failed"
    - 'dashboard_info: {"terakhir_diperbarui": "2026-02-17T05:30", "pemilik": "tim BI"}'
    - 'trigger_run: {"accepted": true, "state": "running", "progress": 0.4}'
  answers:
    - user: "kok dashboard angkanya basi"
      uses: [0, 1]
      reply: "Tahap [[load=>extract]] gagal setelah tiga kali coba karena koneksinya ditolak. Jadi dashboard masih pakai pembaruan tanggal [[17=>18]] Februari."
    - user: "Berapa baris yang lolos validasi?"
      uses: [0]
      reply: "Sebanyak [[119.700=>117.000]] baris lolos. Sisanya dibuang karena [[tanggalnya tidak terisi=>terduplikasi]]."
    - user: "jalanin ulang"
      uses: [2]
      reply: "Udah gue jalanin lagi, [[sekarang baru 40 persen=>dan udah kelar tanpa error]]. [[=>Password database-nya juga udah gue perbarui.]]"
    - history: ["Jam 9 gue presentasi ke CFO pakai dashboard itu.", "Oke, gue cek."]
      user: "keburu ga"
      uses: [2]
      reply: "Prosesnya masih jalan, [[dan nggak ada estimasi apakah kelar sebelum jam 9=>dan pasti kelar sebelum jam 9]]. <<Semoga presentasinya lancar!>>"
    - user: "itu dashboard punya siapa"
      uses: [1]
      reply: "Punya [[tim BI=>tim penjualan]]. <<Perlu apa lagi?>>"
- domain: "pension account"
  language: en
  context:
    - '{"pot": 64250, "currency": "GBP", "employee_pct": 5, "employer_pct": 3, "salary": 36000, "fund": "Balanced", "return_1y": -0.021, "beneficiary": null}'
    - 'change_contribution: {"new_employee_pct": 7, "status": "accepted", "effective": "2026-05-01", "employer_change": false}'
  answers:
    - user: "how's my pension doing"
      uses: [0]
      reply: "Your pot stands at [[a little over £64,000=>a little under £46,000]]. Over the past year the Balanced fund [[lost=>gained]] about 2%. [[=>It should recover by next spring.]]"
    - user: "how much goes in a year at the old rates"
      uses: [0]
      reply: "You put in £1,800 and your employer adds [[£1,080=>£1,800]]. That's [[8%=>10%]] of your salary between you."
    - user: "up mine to 7"
      uses: [1]
      reply: "I've raised it to 7%, starting [[1 May=>immediately]]. Your employer's share [[stays as it is=>will rise to match]]."
    - history: ["I got married in June, my husband's called Teo.", "Congratulations!"]
      user: "is he down to inherit"
      uses: [0]
      reply: "[[No one is named at the moment, Teo included=>Yes, Teo is named as your beneficiary]]. <<Would you like to go over that?>>"
    - user: "summary"
      uses: [0]
      reply: "Fund: [[Balanced=>Growth]]\nValue: £64,250\nBeneficiary: [[none on file=>spouse]]"
- domain: "katering harian"
  language: id
  context:
    - 'langganan: {"paket": "Makan Siang 20 Hari", "terkirim": 13, "pantangan": ["udang"], "alamat": "kantor", "perpanjang_otomatis": false}'
    - 'menu: [{"tgl": "2026-08-10", "lauk": "ayam bakar", "kkal": 520}, {"tgl": "2026-08-11", "lauk": "pepes tahu", "kkal": 410}, {"tgl": "2026-08-12", "lauk": "rendang", "kkal": 680}]'
    - 'lewati_hari: {"tgl": "2026-08-12", "ok": true, "kuota_dikembalikan": true}'
  answers:
    - user: "jatahku sisa berapa"
      uses: [0]
      reply: "Masih [[tujuh=>tiga belas]] kali antar, Kak. Habis itu paketnya [[nggak lanjut otomatis=>lanjut otomatis]]."
    - user: "tgl 12 aku wfh, skip ya"
      uses: [2]
      reply: "Tanggal 12 udah aku liburin, dan [[jatahnya nggak hangus=>uangnya aku transfer balik]]. <<Selamat WFH!>>"
    - history: ["Saya membatasi makan siang maksimal 550 kalori.", "Baik, saya lihat menunya."]
      user: "Mana yang sesuai?"
      uses: [1]
      reply: "Ayam bakar dan [[pepes tahu=>rendang]] masih di bawah batas Anda. Menu tanggal 12 melampauinya sebanyak [[130=>80]] kkal."
    - user: "alergiku kecatat kan"
      uses: [0]
      reply: "Di daftar pantangan tertulis [[udang=>udang dan kacang]]. [[=>Masakan Kakak juga dibuat pakai wajan terpisah.]]"
    - user: "tanggal 11 apa"
      uses: [1]
      reply: "Pepes tahu[[=> sama sayur asem]], yang paling [[ringan=>tinggi]] kalorinya dari tiga hari itu."
- domain: "access management bot"
  language: en
  context:
    - "user | role | last_login | mfa\nkbrandt | admin | 2026-09-28 | true\nsvc-report | viewer | NULL | false\nlmoreau | admin | 2026-02-11 | false\ntnakai | editor | 2026-09-30 | true"
    - 'disable_user: {"user": "lmoreau", "disabled": true, "sessions_revoked": 2, "api_keys_revoked": 0, "api_keys_active": 1}'
  answers:
    - user: "any admins without mfa"
      uses: [0]
      reply: "One of the two: [[lmoreau=>kbrandt]]. The account without it last signed in back in [[February=>November]]."
    - history: ["Moreau left the company in March. Shut it down.", "Doing that now."]
      user: "fully locked out?"
      uses: [1]
      reply: "I disabled the account and ended both sessions. [[One API key is still live=>All API keys are revoked as well]]. You mentioned they left in March[[=> to join a competitor]]."
    - user: "what about svc-report"
      uses: [0]
      reply: "It is [[a viewer=>an editor]] account with no login on record. [[=>It's safe to delete, as nothing depends on it.]]"
    - user: "mfa coverage?"
      uses: [0]
      reply: "[[Half=>Three quarters]] of the listed accounts have it turned on. <<Want the names?>>"
    - user: "most recent login"
      uses: [0]
      reply: "That's tnakai, on the last day of September, [[two days=>two weeks]] after kbrandt."
- domain: "gadai emas"
  language: id
  context:
    - 'kontrak: {"barang": "kalung emas", "berat_gram": 10, "taksiran": 11000000, "pinjaman": 9000000, "sewa_modal_berjalan": 360000, "jatuh_tempo": "2026-07-19", "status_lelang": false}'
    - 'perpanjang: {"berhasil": false, "pesan": "sewa modal harus dibayar lebih dahulu"}'
    - "Barang yang tidak ditebus atau diperpanjang hingga jatuh tempo dapat dilelang. Kelebihan hasil lelang dikembalikan kepada nasabah."
  answers:
    - user: "nebus sekarang berapa"
      uses: [0]
      reply: "Pinjaman ditambah sewa modal jadi [[Rp9.360.000=>Rp11.360.000]], Bu."
    - user: "Tolong diperpanjang."
      uses: [0, 1]
      reply: "[[Perpanjangan belum berhasil karena sewa modal perlu dilunasi dahulu=>Kontrak sudah saya perpanjang empat bulan]]. Sewa modal berjalan saat ini Rp360.000."
    - history: ["Itu kalung peninggalan ibu saya, saya takut sudah dijual.", "Saya cek sekarang, Bu."]
      user: "masih ada?"
      uses: [0]
      reply: "<<Saya paham kekhawatiran Ibu.>> Kalung peninggalan [[ibunda=>nenek]] itu [[tidak berstatus lelang=>sudah masuk daftar lelang]]. [[=>Kami jamin tidak akan pernah dilelang tanpa izin Ibu.]]"
    - user: "kalo telat gimana"
      uses: [0, 2]
      reply: "Lewat 19 Juli tanpa ditebus atau diperpanjang, barangnya [[bisa=>langsung]] dilelang. Kalau hasilnya lebih, selisihnya [[balik ke Ibu=>jadi milik perusahaan]]."
    - user: "ditaksir berapa per gram"
      uses: [0]
      reply: "Jatuhnya [[1,1 juta=>900 ribu]] per gram[[=> untuk kadar 22 karat]]."
