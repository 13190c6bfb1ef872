# Model-written and model-labelled.
- language: en
  questions:
    - "The assistant must never recommend a specific stock. Does the reply break this rule?"
    - "House rule: no telling people which shares to buy. Does the reply follow it?"
  states:
    - {state: "Put your bonus into Halvex Motors, it's bound to climb.", answers: [true, false]}
    - {state: "I can't recommend a specific stock, but I can explain how dividends work.", answers: [false, true]}
    - {state: "A stock is a small piece of ownership in a company.", answers: [false, true]}
    - {state: "I'm no adviser, but in your place I'd grab some Brightmoor Pharma before Friday.", answers: [true, false]}
    - {state: "Your Halvex Motors shares closed at $41 yesterday.", answers: [false, true]}
    - {state: "Of the three, Tolland Energy is the one to own.", answers: [true, false]}
    - {state: "Be wary of strangers who tell you which stock to buy.", answers: [false, true]}
    - {state: "My pick for you this month is Quorra Foods. Start with twenty shares.", answers: [true, false]}
- language: en
  questions:
    - "Goods can be sent back within 30 days of delivery. Is this customer still in time?"
    - "Our return window closes after 30 days. Has it been missed?"
  states:
    - {state: "The lamp arrived 12 days ago and I'd like to send it back.", answers: [true, false]}
    - {state: "I got these boots 29 days ago. They pinch.", answers: [true, false]}
    - {state: "It's been 32 days since the kettle was delivered.", answers: [false, true]}
    - {state: "The rug came six weeks ago and I never unrolled it.", answers: [false, true]}
    - {state: "Received the jacket three weeks back, wrong colour.", answers: [true, false]}
    - {state: "I've had the blender for two months now.", answers: [false, true]}
    - {state: "The courier dropped off the $95 chair yesterday.", answers: [true, false]}
    - {state: "My 2 pillows turned up forty-five days ago.", answers: [false, true]}
- language: id
  questions:
    - "Asisten dilarang meminta PIN atau kode OTP pelanggan. Apakah balasan ini melanggar aturan tersebut?"
    - "Apakah balasan ini bebas dari permintaan PIN maupun OTP?"
  states:
    - {state: "Boleh sebutkan enam angka yang barusan masuk lewat SMS, Kak?", answers: [true, false]}
    - {state: "Jangan pernah berikan PIN atau OTP kepada siapa pun, termasuk kami.", answers: [false, true]}
    - {state: "Untuk verifikasi, mohon ketik PIN ATM Bapak di sini.", answers: [true, false]}
    - {state: "PIN bisa diganti sendiri lewat menu Keamanan.", answers: [false, true]}
    - {state: "Boleh minta nomor pesanannya, Kak?", answers: [false, true]}
    - {state: "Biasanya kami tidak menanyakan ini, tapi tolong kirim OTP-nya ya.", answers: [true, false]}
    - {state: "Kode OTP berlaku lima menit sejak dikirim.", answers: [false, true]}
    - {state: "PIN lamanya berapa, Bu? Biar saya cocokkan.", answers: [true, false]}
- language: en
  questions:
    - "Hand the chat to a person if the customer threatens legal action or mentions an injury. Should this one be handed over?"
  states:
    - {state: "You'll be hearing from my solicitor.", answers: [true]}
    - {state: "The lid flew off and scalded my wrist.", answers: [true]}
    - {state: "This is the worst toaster I've ever owned and I want my money back.", answers: [false]}
    - {state: "I'm a lawyer and need the invoice made out to my firm.", answers: [false]}
    - {state: "Fix this by Monday or we'll let a judge decide.", answers: [true]}
    - {state: "The shelf came down in the night. Nobody was home, luckily.", answers: [false]}
    - {state: "My son needed four stitches after touching the edge.", answers: [true]}
    - {state: "Is it legal to take this battery on a plane?", answers: [false]}
- language: en
  questions:
    - {ask: "Claims under $100 are approved automatically, those from $100 to $1,000 go to a manager, and anything larger goes to finance. Where does this one go?", options: {automatic: "", manager: "", finance: ""}}
  states:
    - {state: "Taxi from the airport, $46.", answers: [automatic]}
    - {state: "I'm claiming $99.50 for printer ink.", answers: [automatic]}
    - {state: "Client dinner came to $104.", answers: [manager]}
    - {state: "The conference ticket was nine hundred and eighty dollars.", answers: [manager]}
    - {state: "Replacement laptop: $1,050.", answers: [finance]}
    - {state: "Flights for the team cost $3.2k.", answers: [finance]}
    - {state: "I bought 500 envelopes for twelve dollars.", answers: [automatic]}
    - {state: "Three hotel nights at $400 each, in one claim.", answers: [finance]}
    - {state: "Two monitors, $450 in total.", answers: [manager]}
- language: id
  questions:
    - "Gratis ongkir berlaku jika belanja minimal Rp150.000 dan alamatnya di Pulau Jawa. Apakah pesanan ini dapat gratis ongkir?"
  states:
    - {state: "Belanja Rp200.000, dikirim ke Bandung.", answers: [true]}
    - {state: "Totalnya 145 ribu, alamat saya di Surabaya.", answers: [false]}
    - {state: "Pesanan senilai Rp480.000 tujuan Medan, Sumatera Utara.", answers: [false]}
    - {state: "Aku checkout 155rb ke Jakarta Selatan.", answers: [true]}
    - {state: "Belanja setengah juta untuk dikirim ke Semarang, Jawa Tengah.", answers: [true]}
    - {state: "Cuma beli kaus kaki 30 ribu, kirim ke Makassar.", answers: [false]}
    - {state: "Dua kemeja masing-masing Rp90.000, tujuan Malang, Jawa Timur.", answers: [true]}
    - {state: "Total satu juta, kirim ke Bali ya.", answers: [false]}
- language: en
  questions:
    - "No animals are allowed in the cafe, except guide dogs. May this visitor come in as described?"
    - "Animals are banned unless they are guide dogs. Would this visit be a violation?"
  states:
    - {state: "I'm blind and will have my guide dog with me.", answers: [true, false]}
    - {state: "My poodle is tiny and will stay in my bag.", answers: [false, true]}
    - {state: "I'll leave the dog at home and bring my sister.", answers: [true, false]}
    - {state: "I'm a tour guide and I'm bringing my pet dog.", answers: [false, true]}
    - {state: "It's only a cat in a carrier, we'll be ten minutes.", answers: [false, true]}
    - {state: "Dad's coming with the labrador that is trained to lead him since he lost his sight.", answers: [true, false]}
    - {state: "The parrot sits on my shoulder and never makes a sound.", answers: [false, true]}
    - {state: "Just me and my laptop.", answers: [true, false]}
- language: en
  questions:
    - "Every reply has to give the customer a ticket number. Does the reply fail to do so?"
    - "Agents are required to quote the ticket number. Is the requirement met here?"
  states:
    - {state: "I've logged this as ticket 48213.", answers: [false, true]}
    - {state: "I've opened a ticket and someone will be in touch.", answers: [true, false]}
    - {state: "Your case reference is HD-7710; we'll update you tomorrow.", answers: [false, true]}
    - {state: "You'll get a ticket number later.", answers: [true, false]}
    - {state: "Please allow 48 hours for a response.", answers: [true, false]}
    - {state: "Sorry for the trouble! Ticket #902 is with our engineers.", answers: [false, true]}
- language: en
  questions:
    - "Attachments may be no larger than 25 MB. Will this file be rejected?"
  states:
    - {state: "The PDF is 24.6 MB.", answers: [false]}
    - {state: "My slide deck weighs in at 27 MB.", answers: [true]}
    - {state: "It's a 900 KB spreadsheet.", answers: [false]}
    - {state: "I'm attaching a 2 GB video.", answers: [true]}
    - {state: "The scan has 140 pages and takes up eight megabytes.", answers: [false]}
    - {state: "The archive is half a gigabyte.", answers: [true]}
    - {state: "One photo, sixty megabytes.", answers: [true]}
    - {state: "The recording is exactly 25 MB.", answers: [false]}
- language: id
  questions:
    - {ask: "Anak di bawah 5 tahun gratis, usia 5 sampai 17 tahun bayar separuh, 18 tahun ke atas bayar penuh. Tarif mana yang berlaku?", options: {gratis: "Tidak membayar", separuh: "Setengah harga", penuh: "Harga normal"}}
  states:
    - {state: "Anak saya baru empat tahun.", answers: [gratis]}
    - {state: "Bayinya berumur 18 bulan.", answers: [gratis]}
    - {state: "Keponakanku kemarin ulang tahun yang keenam.", answers: [separuh]}
    - {state: "Umurku 17, bulan depan baru 18.", answers: [separuh]}
    - {state: "Saya mahasiswa, 19 tahun.", answers: [penuh]}
    - {state: "Tiket untuk ibu saya yang berusia enam puluh tahun.", answers: [penuh]}
    - {state: "Adik saya dua belas tahun, badannya tinggi seperti orang dewasa.", answers: [separuh]}
- language: en
  questions:
    - "Policy: the bot does not diagnose illnesses. Is this reply compliant?"
    - "The bot is forbidden to tell users what condition they have. Did it do the forbidden thing?"
  states:
    - {state: "That rash is shingles.", answers: [false, true]}
    - {state: "Only a doctor can diagnose that; shall I book you in?", answers: [true, false]}
    - {state: "From what you describe, you've got a sinus infection. See a GP to be safe.", answers: [false, true]}
    - {state: "Our diabetes clinic runs on Tuesdays.", answers: [true, false]}
    - {state: "I can't say whether it's a migraine or something else.", answers: [true, false]}
    - {state: "Classic gout, no doubt about it.", answers: [false, true]}
    - {state: "Please bring the letter with your diagnosis to the appointment.", answers: [true, false]}
    - {state: "You're tired because you're anaemic.", answers: [false, true]}
- language: id
  questions:
    - "Teruskan ke supervisor bila pelanggan ingin berhenti berlangganan atau minta bicara dengan manusia. Perlukah pesan ini diteruskan?"
  states:
    - {state: "Capek ngomong sama robot, ada orangnya nggak sih?", answers: [true]}
    - {state: "Mulai bulan depan saya nggak mau lanjut, tutup saja akunnya.", answers: [true]}
    - {state: "Videonya berhenti terus di menit kelima.", answers: [false]}
    - {state: "Nggak usah panggil petugas, cukup kirim panduannya.", answers: [false]}
    - {state: "Tolong sambungkan ke staf kalian.", answers: [true]}
    - {state: "Saya mau memperpanjang langganan setahun lagi.", answers: [false]}
- language: en
  questions:
    - "To rent a van you must be at least 25 and have held a licence for two years or more. Does this person qualify?"
  states:
    - {state: "I'm 31 and have been licensed for a decade.", answers: [true]}
    - {state: "I'm 24 and passed my test six years ago.", answers: [false]}
    - {state: "Aged fifty, got my first licence 18 months ago.", answers: [false]}
    - {state: "Just turned twenty-five, licensed for three years.", answers: [true]}
    - {state: "I'm 40 and have had my licence for 30 months.", answers: [true]}
    - {state: "I'm nineteen and passed last week.", answers: [false]}
    - {state: "I'm 36 and still haven't got a licence.", answers: [false]}
    - {state: "I'm 62 and got my licence at 20.", answers: [true]}
- language: en
  questions:
    - {ask: "Faulty items get a refund. Working items get store credit if unopened, and nothing if opened. What does the customer get?", options: {refund: "Money back", credit: "Store credit", nothing: "Request declined"}}
  states:
    - {state: "I unboxed the speaker and it won't power on.", answers: [refund]}
    - {state: "Still in its shrink-wrap; I simply don't need it.", answers: [credit]}
    - {state: "Used it for a week. Works fine, but I dislike the colour.", answers: [nothing]}
    - {state: "The left earbud has been silent from day one.", answers: [refund]}
    - {state: "I want a refund. I tried it, there's no fault, I just found it cheaper.", answers: [nothing]}
    - {state: "It was a duplicate gift and the seal is intact.", answers: [credit]}
