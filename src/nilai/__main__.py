from nilai.cli import main

main()
