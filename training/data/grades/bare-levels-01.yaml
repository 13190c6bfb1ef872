# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "How urgent is this message?", levels: ["low", "medium", "high"]}
  states:
    - {state: "Checkout returns an error for every shopper and we are losing orders by the minute.", answers: [2]}
    - {state: "The footer still says last year.", answers: [0]}
    - {state: "The weekly export failed; I can run it by hand for now.", answers: [1]}
    - {state: "Nobody in the company can sign in.", answers: [2]}
    - {state: "Could you add a dark theme some day?", answers: [0]}
    - {state: "Search is slower than usual for a few of our staff.", answers: [1]}
    - {state: "The database was wiped and the backups will not restore.", answers: [2]}
    - {state: "Thanks, that fixed it.", answers: [0]}
- language: id
  questions:
    - {ask: "Seberapa mendesak pesan ini?", levels: ["rendah", "sedang", "tinggi"]}
  states:
    - {state: "Semua mesin kasir mati, antrean sudah sampai luar toko.", answers: [2]}
    - {state: "Logo di struk agak miring, kapan-kapan dirapikan ya.", answers: [0]}
    - {state: "Printer gudang macet, sementara kami pakai printer kantor.", answers: [1]}
    - {state: "tolong min saldo saya lagi dikuras orang sekarang", answers: [2]}
    - {state: "Mau tanya, ada rencana buka cabang di Solo?", answers: [0]}
    - {state: "Laporan bulanan salah angka, dibutuhkan minggu depan.", answers: [1]}
    - {state: "Tercium bau gas menyengat di dapur.", answers: [2]}
    - {state: "Sekadar saran, warna tombolnya kurang cerah.", answers: [0]}
- language: en
  questions:
    - {ask: "What is the severity of this bug?", levels: ["trivial", "minor", "major", "critical"]}
  states:
    - {state: "A tooltip has two spaces between words.", answers: [0]}
    - {state: "Sorting by date puts blank rows first.", answers: [1]}
    - {state: "Attachments over 5 MB cannot be sent, and there is no way round it.", answers: [2]}
    - {state: "Any user can read every other user's medical records.", answers: [3]}
    - {state: "The icon is one pixel off centre.", answers: [0]}
    - {state: "The app forgets the chosen tab after a restart.", answers: [1]}
    - {state: "Invoices cannot be printed from the Android app.", answers: [2]}
    - {state: "Saving a project erases all of its files.", answers: [3]}
- language: en
  questions:
    - {ask: "Rate the risk.", levels: ["low", "medium", "high"]}
  states:
    - {state: "Plan: change the wording of one help page.", answers: [0]}
    - {state: "Plan: drop the old orders table on Friday night, with no backup and no review.", answers: [2]}
    - {state: "Plan: upgrade the mail library by a major version; it has tests, but only for half of the uses.", answers: [1]}
    - {state: "Plan: put the whole retirement fund into one new coin.", answers: [2]}
    - {state: "Plan: move the weekly meeting by half an hour.", answers: [0]}
    - {state: "Plan: switch to a cheaper supplier after one trial shipment, keeping the old one on call.", answers: [1]}
- language: id
  questions:
    - {ask: "Apa prioritas tiket ini?", levels: ["rendah", "normal", "tinggi", "darurat"]}
  states:
    - {state: "Usul: tambahkan stiker baru di fitur obrolan.", answers: [0]}
    - {state: "Tolong ubah alamat penagihan kami sebelum tagihan bulan depan.", answers: [1]}
    - {state: "Gaji harus ditransfer besok, tetapi berkas penggajian ditolak sistem.", answers: [2]}
    - {state: "Seluruh jaringan rumah sakit mati, IGD tidak bisa membuka data pasien.", answers: [3]}
    - {state: "Ada salah ketik di halaman Tentang Kami.", answers: [0]}
    - {state: "Minta dibuatkan akun untuk karyawan yang masuk Senin depan.", answers: [1]}
    - {state: "Satu cabang tidak bisa menerima pembayaran kartu sejak pagi.", answers: [2]}
    - {state: "Server sedang dibobol dan data nasabah terus diunduh.", answers: [3]}
- language: en
  questions:
    - {ask: "How angry is the customer?", levels: ["not at all", "a little", "very"]}
  states:
    - {state: "Hi, could you tell me when my parcel ships?", answers: [0]}
    - {state: "This is the second delay. It's getting a bit annoying.", answers: [1]}
    - {state: "You people are thieves. Cancel everything NOW or I call my lawyer.", answers: [2]}
    - {state: "No rush, and thanks for looking into it.", answers: [0]}
    - {state: "Honestly I expected better for the price.", answers: [1]}
    - {state: "I have never been treated so disgracefully in my life!", answers: [2]}
- language: en
  questions:
    - {ask: "How formal is the text?", levels: ["low", "medium", "high"]}
  states:
    - {state: "yo that thing's busted lol", answers: [0]}
    - {state: "Hi Dana, the report is attached. Let me know what you think.", answers: [1]}
    - {state: "We hereby acknowledge receipt of your letter of the fourth instant.", answers: [2]}
    - {state: "nah im good, cya", answers: [0]}
    - {state: "Thanks for your order. It should arrive on Monday.", answers: [1]}
    - {state: "The Committee respectfully requests the honour of your attendance.", answers: [2]}
- language: id
  questions:
    - {ask: "Seberapa puas pelanggan ini?", levels: ["1", "2", "3", "4", "5"]}
  states:
    - {state: "Kapok. Barang hancur, penjual kabur, uang hilang.", answers: [0]}
    - {state: "Agak kecewa, bahannya lebih tipis dari foto.", answers: [1]}
    - {state: "Ya biasa saja, sesuai harga.", answers: [2]}
    - {state: "Bagus, pengiriman juga lumayan cepat.", answers: [3]}
    - {state: "Luar biasa! Terbaik yang pernah saya beli, pasti pesan lagi.", answers: [4]}
    - {state: "parah bgt sumpah, jangan ada yg beli di sini", answers: [0]}
    - {state: "ada plus minusnya sih", answers: [2]}
    - {state: "sempurnaaa, suka banget banget", answers: [4]}
- language: en
  questions:
    - {ask: "How satisfied is the guest, from 1 to 5?", levels: ["1", "2", "3", "4", "5"]}
  states:
    - {state: "Filthy, loud and rude. The worst night of my life.", answers: [0]}
    - {state: "The room was tired and breakfast was cold.", answers: [1]}
    - {state: "It was a hotel. It had a bed.", answers: [2]}
    - {state: "Comfortable stay, and I'd come back.", answers: [3]}
    - {state: "Flawless from start to finish. We were sad to leave.", answers: [4]}
    - {state: "Some good things, some bad.", answers: [2]}
    - {state: "Not quite worth the money.", answers: [1]}
    - {state: "Pleasant staff and a decent view.", answers: [3]}
- language: en
  questions:
    - {ask: "How much does the fault affect the business?", levels: ["none", "small", "large"]}
  states:
    - {state: "A test server that nobody uses was switched off.", answers: [0]}
    - {state: "Two staff had to wait ten minutes for their email.", answers: [1]}
    - {state: "The factory has stood still since dawn.", answers: [2]}
    - {state: "An alert fired by mistake, and everything was working.", answers: [0]}
    - {state: "One customer got the same receipt twice.", answers: [1]}
    - {state: "No flight can be booked on any of our sites.", answers: [2]}
- language: id
  questions:
    - {ask: "Seberapa rumit permintaan ini?", levels: ["mudah", "sedang", "sulit"]}
  states:
    - {state: "Jam berapa toko buka?", answers: [0]}
    - {state: "Bandingkan tiga paket ini dan sarankan satu untuk keluarga kecil.", answers: [1]}
    - {state: "Rancang migrasi empat puluh layanan ke pusat data baru tanpa henti layanan.", answers: [2]}
    - {state: "Terjemahkan kata 'apple'.", answers: [0]}
    - {state: "Ringkas laporan lima halaman ini.", answers: [1]}
    - {state: "Susun strategi pajak untuk merger tiga perusahaan di tiga negara.", answers: [2]}
- language: en
  questions:
    - {ask: "How soon does the patient need care?", levels: ["routine", "soon", "emergency"]}
  states:
    - {state: "I'd like to book my yearly check-up.", answers: [0]}
    - {state: "My ear has hurt for three days and I have a mild fever.", answers: [1]}
    - {state: "My father has collapsed and isn't breathing.", answers: [2]}
    - {state: "Can I get a copy of my vaccination record?", answers: [0]}
    - {state: "The cut from last week looks a bit red and swollen.", answers: [1]}
    - {state: "Her lips are swelling after a bee sting and she is gasping.", answers: [2]}
- language: en
  questions:
    - {ask: "How confident does the speaker sound?", levels: ["low", "medium", "high"]}
  states:
    - {state: "I really have no idea, maybe the blue one?", answers: [0]}
    - {state: "It's probably the router, though I haven't checked.", answers: [1]}
    - {state: "It is the router. There is no doubt about it.", answers: [2]}
    - {state: "Just a wild guess, so don't hold me to it.", answers: [0]}
    - {state: "I think we should be done by Friday.", answers: [1]}
    - {state: "I guarantee it will be done by Friday.", answers: [2]}
- language: id
  questions:
    - {ask: "Seberapa besar risiko pelanggan ini berhenti berlangganan?", levels: ["rendah", "sedang", "tinggi"]}
  states:
    - {state: "Baru saja perpanjang dua tahun, tim kami suka sekali.", answers: [0]}
    - {state: "Harganya naik ya. Kami pikir-pikir dulu.", answers: [1]}
    - {state: "Kami sudah tanda tangan dengan penyedia lain. Bagaimana cara ekspor data?", answers: [2]}
    - {state: "Bisa tambah sepuluh akun lagi?", answers: [0]}
    - {state: "Belakangan agak jarang dipakai sih.", answers: [1]}
    - {state: "udah cukup, bulan ini terakhir gue bayar", answers: [2]}
- language: en
  questions:
    - {ask: "Priority?", levels: ["P3", "P2", "P1"]}
  states:
    - {state: "The API is down in every region.", answers: [2]}
    - {state: "It would be nice to have a keyboard shortcut for this.", answers: [0]}
    - {state: "Charts load slowly for one team, but they do load.", answers: [1]}
    - {state: "Customers are being charged three times for each order.", answers: [2]}
    - {state: "A link in an old blog post is dead.", answers: [0]}
    - {state: "Reminder emails go out an hour late.", answers: [1]}
- language: en
  questions:
    - {ask: "How detailed is the answer?", levels: ["low", "medium", "high"]}
  states:
    - {state: "Restart it.", answers: [0]}
    - {state: "Restart the router, wait a minute, and try again.", answers: [1]}
    - {state: "Unplug the router for 30 seconds, plug it in and wait for the green light. If it stays orange, check the cable in the WAN port, then open the admin page and renew the lease.", answers: [2]}
    - {state: "It depends.", answers: [0]}
    - {state: "It costs $12 a month, or less if you pay yearly.", answers: [1]}
    - {state: "It costs $12 a month or $120 a year. That covers five users and 50 GB; each further user is $2, tax is added at checkout, and you can cancel within 14 days for a full refund.", answers: [2]}
- language: id
  questions:
    - {ask: "Seberapa parah kerusakannya?", levels: ["ringan", "sedang", "berat"]}
  states:
    - {state: "Ada goresan tipis di bumper.", answers: [0]}
    - {state: "Pintu penyok dan spion patah, mobil masih bisa jalan.", answers: [1]}
    - {state: "Mobil terguling dan terbakar habis.", answers: [2]}
    - {state: "Cat dinding sedikit mengelupas.", answers: [0]}
    - {state: "Atap bocor di dua kamar.", answers: [1]}
    - {state: "Rumahnya rata dengan tanah.", answers: [2]}
- language: en
  questions:
    - {ask: "How likely is this lead to buy?", levels: ["unlikely", "possible", "very likely"]}
  states:
    - {state: "Please take me off your list.", answers: [0]}
    - {state: "We might look at tools like this next year. Could you send a brochure?", answers: [1]}
    - {state: "The budget is approved. Where do I sign?", answers: [2]}
    - {state: "I'm a student and just curious how it works.", answers: [0]}
    - {state: "We're comparing you with two others.", answers: [1]}
    - {state: "Send the invoice today and we'll pay it tomorrow.", answers: [2]}
