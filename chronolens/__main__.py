from chronolens.cli import main

main()
