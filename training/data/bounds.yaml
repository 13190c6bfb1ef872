# Model-written. A program fills in a limit and a figure, and works out the label.
# `under` and `over` each hold a question, the same with its limit, and a reply. They are true when
# the figure is on that side of the limit. `step` is the unit in which figures are drawn.
- {range: [5, 60], rule: "Books may be kept for up to {} days.", fact: "I have had this book for {} days.",
   under: ["Is the loan still in time?", "Has the book been out for fewer than {} days?", "You are still within the loan period."],
   over: ["Is the book overdue?", "Has the book been out longer than {} days?", "I'm afraid the book is overdue."]}
- {range: [6, 35], rule: "Each bag may weigh at most {} kg.", fact: "My suitcase weighs {} kg.",
   under: ["Is the bag allowed?", "Is the bag lighter than {} kg?", "Your suitcase is fine to take."],
   over: ["Does the bag break this rule?", "Does the bag weigh over {} kg?", "Your suitcase is too heavy."]}
- {range: [14, 48], step: 0.1, rule: "The ferry deck takes loads no wider than {} m.", fact: "Our trailer is {} m wide.",
   under: ["Can it go on board?", "Is it narrower than {} m?", "Yes, your trailer fits on the deck."],
   over: ["Must it be turned away?", "Does its width exceed {} m?", "Sorry, your trailer is too wide for the deck."]}
- {range: [3, 40], step: 5, rule: "Delivery is free on orders above ${}.", fact: "My basket comes to ${}.",
   under: ["Is there a delivery charge?", "Is the total below ${}?", "You will have to pay for delivery."],
   over: ["Does the order ship free?", "Is the total more than ${}?", "Good news, your delivery is free!"]}
- {range: [8, 70], rule: "Applicants must be at least {} years old.", fact: "The applicant is {}.",
   under: ["Should the application be refused?", "Is the applicant younger than {}?", "The applicant is too young to apply."],
   over: ["Is the applicant eligible?", "Is the applicant {} or older?", "The applicant meets the age requirement."]}
- {range: [4, 95], step: 10, rule: "Uploads are capped at {} MB.", fact: "The video is {} MB.",
   under: ["Will the upload be accepted?", "Is the file under {} MB?", "That file is small enough to upload."],
   over: ["Is the file too large?", "Is the file bigger than {} MB?", "It failed because the file is over the cap."]}
- {range: [35, 95], rule: "The pass mark is {}%.", fact: "She scored {}% in the exam.",
   under: ["Did she fail?", "Was her score lower than {}%?", "She did not reach the pass mark."],
   over: ["Did she pass?", "Did she get at least {}%?", "She passed the exam."]}
- {range: [2, 45], step: 100, rule: "Purchases over €{} need a director's signature.", fact: "The quote for the printer is €{}.",
   under: ["Can it be bought without the director?", "Does it cost less than €{}?", "No director's signature is needed for this one."],
   over: ["Must a director sign?", "Does it cost more than €{}?", "You'll need a director to sign this off."]}
- {range: [3, 72], rule: "A booking can be moved only with {} hours' notice or more.", fact: "The lesson starts in {} hours.",
   under: ["Is it too late to move it?", "Does it start within {} hours?", "It is too late to move this lesson."],
   over: ["Can the booking still be moved?", "Is it more than {} hours away?", "You can still move the lesson."]}
- {range: [2, 14], rule: "The cabin sleeps up to {} guests.", fact: "There will be {} of us.",
   under: ["Is there room for the group?", "Are there no more than {} people?", "The cabin has room for all of you."],
   over: ["Is the group too big?", "Are there more than {} people?", "The cabin is too small for your group."]}
- {range: [12, 95], step: 0.1, rule: "Raise an alarm when the pressure goes above {} bar.", fact: "The gauge reads {} bar.",
   under: ["Is the reading normal?", "Is the pressure at most {} bar?", "That reading needs no alarm."],
   over: ["Should the alarm be raised?", "Is the pressure higher than {} bar?", "That reading calls for an alarm."]}
- {range: [4, 48], rule: "Repairs are covered for the first {} months.", fact: "I bought the kettle {} months ago.",
   under: ["Is the repair covered?", "Was it bought in the last {} months?", "Your kettle is still under cover."],
   over: ["Has the cover run out?", "Is it older than {} months?", "The cover on your kettle has ended."]}
- {range: [3, 19], step: 50, rule: "A page must load in {} ms or less.", fact: "load_time_ms: {}",
   under: ["Does the page meet the target?", "Was it faster than {} ms?", "The page meets the target."],
   over: ["Does the page miss the target?", "Was it slower than {} ms?", "The page is slower than the target."]}
- {range: [2, 45], rule: "Barang bisa ditukar paling lambat {} hari setelah diterima.", fact: "Sepatunya saya terima {} hari lalu.",
   under: ["Apakah masih bisa ditukar?", "Apakah belum lewat {} hari?", "Masih bisa ditukar kok, Kak."],
   over: ["Apakah penukarannya harus ditolak?", "Apakah sudah lebih dari {} hari?", "Maaf Kak, batas waktu tukarnya sudah lewat."]}
- {range: [3, 60], step: 5, rule: "Voucer berlaku untuk belanja minimal Rp{}.000.", fact: "Belanjaanku totalnya Rp{}.000.",
   under: ["Apakah belanjanya masih kurang?", "Apakah totalnya di bawah Rp{}.000?", "Totalnya belum cukup buat pakai voucer."],
   over: ["Apakah voucernya bisa dipakai?", "Apakah totalnya di atas Rp{}.000?", "Voucernya bisa dipakai ya."]}
- {range: [2, 50], rule: "Transfer maksimal Rp{} juta per hari.", fact: "Saya mau kirim Rp{} juta hari ini.",
   under: ["Apakah transfer ini diizinkan?", "Apakah jumlahnya kurang dari Rp{} juta?", "Nominal itu masih di bawah limit harian."],
   over: ["Apakah transfer ini melanggar aturan?", "Apakah jumlahnya melebihi Rp{} juta?", "Nominal itu melebihi limit harian Anda."]}
- {range: [18, 34], step: 5, rule: "Wahana ini hanya untuk tinggi badan {} cm ke atas.", fact: "Tinggi anak saya {} cm.",
   under: ["Apakah anaknya dilarang naik?", "Apakah tingginya tidak sampai {} cm?", "Anaknya belum boleh naik, Bu."],
   over: ["Apakah anaknya boleh naik?", "Apakah tingginya paling sedikit {} cm?", "Anaknya sudah boleh naik, Bu."]}
- {range: [2, 30], rule: "Layanan antar menjangkau sampai {} km dari toko.", fact: "Rumah gue {} km dari toko.",
   under: ["Apakah pesanan bisa diantar?", "Apakah jaraknya dalam {} km?", "Bisa diantar, masih masuk jangkauan."],
   over: ["Apakah alamatnya di luar jangkauan?", "Apakah jaraknya lebih jauh dari {} km?", "Belum bisa diantar, kejauhan nih."]}
- {range: [5, 60], rule: "Pegawai yang terlambat lebih dari {} menit mendapat teguran.", fact: "Ia terlambat {} menit pagi ini.",
   under: ["Apakah ia bebas dari teguran?", "Apakah terlambatnya paling lama {} menit?", "Ia tidak mendapat teguran."],
   over: ["Apakah ia perlu ditegur?", "Apakah ia terlambat di atas {} menit?", "Ia akan mendapat teguran."]}
