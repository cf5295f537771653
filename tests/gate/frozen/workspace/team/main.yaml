workspace: [app, base]
packages:
  geo: "https://example.invalid/geo#v1.0.0"
  later: "https://example.invalid/geo#v1.1.0"
overrides:
  base: ./base
unify: true
signers:
  "https://example.invalid":
    - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHddAX1ytzu0NxkUm3vNWqRuCEo9eqfT9TPwUEsU3Bfp sample
