# Read by scripts/release, from the top of the repository.
name: mandlibox
arch: ${PACKAGE_ARCH}
version: ${PACKAGE_VERSION}
version_schema: none
section: games
priority: optional
maintainer: The mandlibox project <mandlibox@example.invalid>
description: |-
  Bagh Bakri party box for the home network
  Shows a QR code on the TV, and lets a family play from their phones' browsers.
  With no router, it opens a Wi-Fi hotspot of its own.
depends:
  - alsa-utils
  - dnsmasq-base
  - init-system-helpers
  - iw
  - network-manager (>= 1.42)
  - polkitd (>= 121)
  - systemd
  - udev
  - wireless-regdb
  - wpasupplicant
recommends:
  - fonts-noto-core
umask: 0o022
contents:
  - { src: "${PACKAGE_BINARY}", dst: /usr/bin/mandlibox, expand: true, file_info: { mode: 0o755 } }
  - { src: systemd/set-country, dst: /usr/lib/mandlibox/set-country, file_info: { mode: 0o755 } }
  - { src: systemd/defaults, dst: /usr/lib/mandlibox/defaults, file_info: &plain { mode: 0o644 } }
  - { src: systemd/environment, dst: /etc/default/mandlibox, type: config, file_info: *plain }
  - { src: systemd/*.service, dst: /usr/lib/systemd/system/, file_info: *plain }
  - { src: systemd/sysusers.conf, dst: /usr/lib/sysusers.d/mandlibox.conf, file_info: *plain }
  - { src: systemd/polkit.rules, dst: /usr/share/polkit-1/rules.d/40-mandlibox.rules, file_info: *plain }
  - { src: systemd/udev.rules, dst: /usr/lib/udev/rules.d/70-mandlibox.rules, file_info: *plain }
  - { src: systemd/networkmanager.conf, dst: /usr/lib/NetworkManager/conf.d/mandlibox.conf, file_info: *plain }
  - { src: systemd/dnsmasq.conf, dst: /etc/NetworkManager/dnsmasq-shared.d/mandlibox.conf, type: config, file_info: *plain }
  - { src: docs/*.md, dst: /usr/share/doc/mandlibox/, file_info: *plain }
  - { src: "${PACKAGE_LICENSES}", dst: /usr/share/doc/mandlibox/copyright, expand: true, file_info: *plain }
scripts:
  postinstall: systemd/debian/postinst
  preremove: systemd/debian/prerm
  postremove: systemd/debian/postrm
deb:
  compression: gzip
