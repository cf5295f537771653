      - name: Install the tools
        working-directory: /tmp
        env:
          URL: ${{ vars[format('AUGUST_PKG_URL_{0}', runner.arch)] }}
          SHA256: ${{ vars[format('AUGUST_PKG_SHA256_{0}', runner.arch)] }}
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends @PACKAGES@
          curl --fail --location --output /tmp/august-pkg.deb "$URL"
          echo "$SHA256  /tmp/august-pkg.deb" | sha256sum --check
          apt-get install --yes --no-install-recommends /tmp/august-pkg.deb
      - uses: actions/checkout@v5
        with:
          # The earlier tags, with which a release is compared.
          fetch-depth: 0
