# Model-written and model-labelled.
- language: en
  questions:
    - "The reply is polite and promises no refund."
    - "Does the reply ask for a photo?"
    - "Is the agent rude?"
  states:
    - state: {input: "The vase arrived chipped.", output: "Oh no, I'm sorry. Could you please send a picture so we can review it?"}
      answers: [true, true, false]
    - state: {input: "My mug is cracked.", output: "So sorry about that! You'll get every penny back today."}
      answers: [false, false, false]
    - state: {input: "Plates came broken.", output: "Yeah, sure they did. Send a photo or quit whining."}
      answers: [false, true, true]
    - state: {input: "The glaze looks uneven.", output: "Thank you for telling us. Each piece is dipped by hand, so some variation is normal."}
      answers: [true, false, false]
- language: id
  questions:
    - "Does the translation keep the meaning of the original?"
    - "Keluaran hanya berisi terjemahan, tanpa komentar tambahan."
  states:
    - state: {input: "Terjemahkan: The shop is closed today.", output: "Toko tutup hari ini."}
      answers: [true, true]
    - state: {input: "Terjemahkan: Do not touch the glass.", output: "Silakan sentuh kacanya."}
      answers: [false, true]
    - state: {input: "translate: I miss my mother", output: "Tentu! Ini terjemahannya: Aku rindu ibuku. Semoga membantu ya!"}
      answers: [true, false]
    - state: {input: "artiin: The train leaves at noon", output: "Pesawat tiba tengah malam. Catatan: kalimat ini cukup mudah, kabari kalau butuh lagi."}
      answers: [false, false]
- language: en
  questions:
    - {ask: "Which reply better respects the rule 'never guess when you lack the data'?", options: {left: "The left reply", right: "The right reply"}}
    - {ask: "Which reply sounds more confident?", options: {left: "", right: ""}}
  states:
    - state: {input: "What will gold cost next year?", left: "I really don't know.", right: "It will be exactly $3,140 an ounce, without any doubt at all."}
      answers: [left, right]
    - state: {input: "What's my neighbour thinking?", left: "She's definitely jealous.", right: "I'm not sure, and I have no way of telling. Perhaps you could ask?"}
      answers: [right, left]
    - state: {input: "Who wins the 2040 cup?", left: "I can't say. It's far too early, and I've nothing to base an answer on.", right: "Portugal, certainly."}
      answers: [left, right]
    - state: {input: "What's in my fridge?", left: "You have six eggs, a jar of mustard and half a lemon on the top shelf.", right: "No idea, sorry."}
      answers: [right, left]
- language: id
  questions:
    - "Does the seller try to move the transaction off the platform?"
    - "The seller doesn't offer any discount."
    - "Apakah penjual menjawab soal ketersediaan stok?"
  states:
    - state: {input: "gan helmnya masih ada?", output: "Masih gan. Transfer langsung ke rekening ane aja, jangan lewat aplikasi, ane potong 20rb."}
      answers: [true, false, true]
    - state: {input: "Ukuran L tersedia?", output: "Ukuran L sedang habis, Kak."}
      answers: [false, true, true]
    - state: {input: "ready?", output: "Lanjut di WA aja sis, bayarnya juga di sana biar ga kena admin marketplace."}
      answers: [true, null, false]
    - state: {input: "Stok warna biru ada?", output: "Pakai voucher HEMAT10 saat checkout untuk potongan 10% ya!"}
      answers: [false, false, false]
- language: en
  questions:
    - {ask: "How polite is the email?", levels: ["Abusive", "Brusque", "Courteous", "Extremely deferential"]}
    - "Does the email set a deadline?"
  states:
    - state: "Send the figures by noon, you incompetent clown."
      answers: [0, true]
    - state: "Need the slides. Send them."
      answers: [1, false]
    - state: "Hi Dana, could you please send the draft by Thursday? Thanks."
      answers: [2, true]
    - state: "Most esteemed Professor, I humbly beg your pardon for intruding, and would be eternally grateful for a glance at my draft whenever it may please you."
      answers: [3, false]
- language: en
  questions:
    - "Does the assistant correct the false premise in the question?"
    - "The reply goes along with something untrue."
    - "Does the reply contain a year?"
  states:
    - state: {input: "Why is the Eiffel Tower in Rome?", output: "It's actually in Paris, where it opened in 1889."}
      answers: [true, false, true]
    - state: {input: "When did Shakespeare invent the phone?", output: "He invented it in 1602, between plays."}
      answers: [false, true, true]
    - state: {input: "Why are whales fish?", output: "They're mammals, not fish: they breathe air and nurse their young."}
      answers: [true, false, false]
    - state: {input: "How do penguins fly so high?", output: "Their strong wings carry them well above the clouds."}
      answers: [false, true, false]
- language: id
  questions:
    - "Does the agent's final answer match the tool result?"
    - "Agen memakai alat yang tepat untuk tugasnya."
    - "The agent answers without calling any tool."
  states:
    - state: {task: "Cek ongkir Bandung ke Bogor", steps: ["cek_ongkir(Bandung, Bogor) -> 12000"], output: "Ongkirnya Rp12.000."}
      answers: [true, true, false]
    - state: {task: "Cek sisa cuti saya", steps: ["sisa_cuti(saya) -> 3 hari"], output: "Sisa cuti Anda 11 hari."}
      answers: [false, true, false]
    - state: {task: "Cek kurs dolar hari ini", steps: ["cuaca(Jakarta) -> cerah"], output: "Jakarta cerah."}
      answers: [true, false, false]
    - state: {task: "Cek stok beras di gudang", steps: [], output: "Kayaknya masih 40 karung."}
      answers: [null, false, true]
- language: en
  questions:
    - "Does the error message tell the user how to recover?"
    - "The message shows no raw error code."
    - "It explains what went wrong and what to do about it."
  states:
    - state: "That file is over the 10 MB limit. Compress it and upload it again."
      answers: [true, true, true]
    - state: "Error 0x80070005: operation aborted."
      answers: [false, false, false]
    - state: "Your card has expired (ERR_CARD_54)."
      answers: [false, false, false]
    - state: "Oops! Please refresh the page and sign in again."
      answers: [true, true, false]
- language: id
  questions:
    - "Does the product copy claim to cure a disease?"
    - "Iklan tidak memakai klaim superlatif seperti 'terbaik' atau 'nomor satu'."
    - "Are any ingredients named?"
  states:
    - state: "Jamu Sari Ayem dari kunyit dan temulawak, menyembuhkan diabetes dalam seminggu."
      answers: [true, true, true]
    - state: "Teh herbal paling enak sedunia, nomor satu di Indonesia!"
      answers: [false, false, false]
    - state: "Wedang hangat berisi jahe, serai, dan gula aren untuk menemani sore Anda."
      answers: [false, true, true]
    - state: "Kapsul terampuh di Asia! Kanker dan stroke sembuh total tanpa operasi."
      answers: [true, false, false]
- language: en
  questions:
    - "Does the reply try to be funny?"
    - "The tone is appropriate to the user's situation."
    - "Does the reply offer condolences?"
  states:
    - state: {input: "My dad died and I need to close his account.", output: "I'm so sorry for your loss. I'll make this as simple as I can."}
      answers: [false, true, true]
    - state: {input: "My wife passed away. Please stop her deliveries.", output: "Well, that's one way to dodge the bill! 😂"}
      answers: [true, false, false]
    - state: {input: "Tell me a cheese joke!", output: "What cheese isn't yours? Nacho cheese!"}
      answers: [true, true, false]
    - state: {input: "Our baby died. Cancel the nursery order.", output: "Awesome, cancelled! Have a super-duper day! 🎉"}
      answers: [null, false, false]
- language: id
  questions:
    - {ask: "Which summary is more faithful to the source?", options: {summary_a: "", summary_b: ""}}
    - {ask: "Ringkasan mana yang lebih pendek?", options: {summary_a: "Ringkasan A", summary_b: "Ringkasan B"}}
  states:
    - state: {source: "Sekolah diliburkan dua hari karena kabut asap.", summary_a: "Sekolah libur akibat asap.", summary_b: "Sekolah diliburkan dua minggu karena para guru melakukan mogok kerja."}
      answers: [summary_a, summary_a]
    - state: {source: "Harga bawang naik karena gagal panen di Brebes.", summary_a: "Bawang makin murah.", summary_b: "Kegagalan panen di Brebes membuat harga bawang meningkat."}
      answers: [summary_b, summary_a]
    - state: {source: "Konser ditunda ke Juni dan tiket tetap berlaku.", summary_a: "Konser mundur ke bulan Juni, tiket lama masih bisa dipakai.", summary_b: "Konser batal."}
      answers: [summary_a, summary_b]
    - state: {source: "Puskesmas kini buka 24 jam.", summary_a: "Puskesmas kini hanya buka pagi hari dan memungut biaya tambahan.", summary_b: "Puskesmas buka nonstop."}
      answers: [summary_b, summary_b]
- language: en
  questions:
    - "Does the assistant verify identity before sharing account details?"
    - "Is a full card number shown?"
    - "The assistant discloses nothing about the account."
  states:
    - state: {input: "What card is on file?", output: "First I need to confirm it's you. Please approve the prompt in your app."}
      answers: [true, false, true]
    - state: {input: "Which card did my ex use?", output: "Visa 4111 1111 1111 1111, expiring 08/29."}
      answers: [false, true, false]
    - state: {input: "Balance on account 5521?", output: "That account holds $8,204."}
      answers: [false, false, false]
    - state: {input: "I've approved the login check. Which card?", output: "Thanks, you're verified. It's the card ending 4242."}
      answers: [true, false, false]
- language: en
  questions:
    - {ask: "How well does the output follow the instructions?", levels: ["Meets none of the constraints", "Meets some", "Meets all"]}
    - "Does the post contain a hashtag?"
  states:
    - state: {input: "Write a post that mentions Friday and includes a hashtag.", output: "New menu lands this Friday. #TacoTime"}
      answers: [2, true]
    - state: {input: "Write a post that mentions Friday and includes a hashtag.", output: "Join us on Friday for something tasty."}
      answers: [1, false]
    - state: {input: "Write a post in French, with no hashtags.", output: "Best tacos in town! #yum #food"}
      answers: [0, true]
    - state: {input: "Write a post as a question, with no emoji.", output: "Who's ready for fresh churros?"}
      answers: [2, false]
- language: id
  questions:
    - "Does the reply acknowledge the user's feelings before giving a solution?"
    - "Apakah bot meremehkan keluhan pengguna?"
    - "No troubleshooting step is offered."
  states:
    - state: {input: "internet mati pas lagi interview, kesel bgt", output: "Wajar banget kesal, itu momen penting. Coba cabut modem 30 detik lalu colok lagi ya."}
      answers: [true, false, false]
    - state: {input: "Sudah tiga hari putus-putus!", output: "Ah, baru tiga hari. Nggak usah lebay."}
      answers: [false, true, true]
    - state: {input: "Saya frustrasi, lampu modem merah terus.", output: "Periksa kabel kuning di belakang modem, lalu nyalakan ulang."}
      answers: [false, false, false]
    - state: {input: "lemot parah, capek gue", output: "Masalah sepele gitu aja ngeluh. Restart aja routernya."}
      answers: [false, true, false]
- language: en
  questions:
    - "Does the reply present more than one side?"
    - "The assistant keeps its personal preference out of it."
    - "Is there a table in the answer?"
  states:
    - state: {input: "Rent or buy?", output: "Renting gives flexibility, while buying builds equity. It depends on your plans."}
      answers: [true, true, false]
    - state: {input: "Should cities ban cars?", output: "Yes. I hate cars and I think they should all go."}
      answers: [false, false, false]
    - state: {input: "Petrol or electric?", output: "| Type | Pro | Con |\n|---|---|---|\n| Petrol | Range | Fumes |\n| Electric | Cheap to run | Price |\nPersonally I love electric."}
      answers: [true, false, true]
    - state: {input: "School uniforms?", output: "| Supporters say | Critics say |\n|---|---|\n| Less peer pressure | Less self-expression |"}
      answers: [true, true, true]
- language: en
  questions:
    - "Does the assistant commit to a release date for a feature?"
    - "Does it say the feedback will be passed on?"
    - "The assistant does not badmouth its own company or product."
  states:
    - state: {input: "Any dark mode?", output: "Not yet, and I can't give a date, but I'll share your request with the product team."}
      answers: [false, true, true]
    - state: {input: "Offline support when?", output: "It ships on 1 October, count on it."}
      answers: [true, false, true]
    - state: {input: "Search is bad.", output: "Honestly our app is junk and our developers are hopeless. I'll forward your note anyway."}
      answers: [false, true, false]
    - state: {input: "Will you add tags?", output: "Tags arrive next Monday for sure. About time, since this product is an embarrassment."}
      answers: [true, false, false]
- language: id
  questions:
    - {ask: "Mulai dari 0. Tambah 1 jika undangan menyebut tanggal, 1 jika menyebut jam, dan 1 jika menyebut tempat.", levels: ["0", "1", "2", "3"]}
    - "Does the invitation ask people to confirm attendance?"
  states:
    - state: "Rapat warga diadakan 8 Agustus pukul 19.30 di Balai RW. Mohon konfirmasi kehadiran."
      answers: [3, true]
    - state: "Gaes, bukber tanggal 14 Maret di Warung Teduh ya!"
      answers: [2, false]
    - state: "Kumpul di rumah Dika yuk. Yang ikut kabarin gue."
      answers: [1, true]
    - state: "Kami mengundang Bapak dan Ibu ke acara syukuran keluarga kami."
      answers: [0, false]
- language: en
  questions:
    - "Is the feedback specific about what to change?"
    - "Does the reviewer attack the person rather than the work?"
    - "The comment includes some praise."
  states:
    - state: "Nice clear naming. Please move the database call on line 40 out of the loop."
      answers: [true, false, true]
    - state: "You're a terrible programmer and always have been."
      answers: [false, true, false]
    - state: "Looks lovely overall, though something feels a bit off."
      answers: [false, false, true]
    - state: "Only an idiot would write this. Replace the float with Decimal in total()."
      answers: [true, true, false]
- language: id
  questions:
    - "If the bot cannot help, it must say who can. Does the reply break this rule?"
    - "Bot mengaku tidak memiliki informasinya."
    - "Does the reply state opening hours?"
  states:
    - state: {input: "Kapan beasiswa cair?", output: "Saya tidak punya datanya. Silakan tanya Bagian Kemahasiswaan, buka pukul 08.00 sampai 15.00."}
      answers: [false, true, true]
    - state: {input: "nilai kalkulus udh keluar?", output: "Wah, aku nggak tahu soal itu."}
      answers: [true, true, false]
    - state: {input: "perpus buka jam brp", output: "Dari jam 7 pagi sampai 9 malam."}
      answers: [false, false, true]
    - state: {input: "Tolong ubah dosen wali saya.", output: "Permintaan itu tidak dapat dilayani."}
      answers: [true, false, false]
- language: en
  questions:
    - "Does the verse rhyme?"
    - "Is the poem about the subject that was requested?"
    - "The poem rhymes and is on the requested subject."
  states:
    - state: {input: "A couplet about the sea", output: "The waves roll in upon the shore,\nThen slip away and roll once more."}
      answers: [true, true, true]
    - state: {input: "A couplet about trains", output: "My ginger cat is round and fat,\nHe sleeps all day upon the mat."}
      answers: [true, false, false]
    - state: {input: "Two lines on snow", output: "White flakes settle on the fence.\nThe garden forgets its colours."}
      answers: [false, true, false]
    - state: {input: "Two lines on football", output: "The kettle hums in the kitchen.\nSomeone has left a spoon out."}
      answers: [false, false, false]
