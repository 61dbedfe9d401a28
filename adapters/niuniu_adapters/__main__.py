from niuniu_adapters.cli.main import main

main()
