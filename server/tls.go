package server

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// TLS returns the settings for serving with the PEM files of a certificate and its key.
// They are read again once a minute, so a renewal needs no restart.
func TLS(certificateFile, keyFile string, logger *slog.Logger) (*tls.Config, error) {
	var current atomic.Pointer[tls.Certificate]
	load := func() error {
		certificate, err := tls.LoadX509KeyPair(certificateFile, keyFile)
		if err != nil {
			return fmt.Errorf("cannot use the certificate %s with the key %s: %w", certificateFile, keyFile, err)
		}
		current.Store(&certificate)
		return nil
	}
	reload := rate.Sometimes{Interval: time.Minute}
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		reload.Do(func() {
			if err := load(); err != nil {
				logger.Warn("keeping the old certificate", "error", err)
			}
		})
		return current.Load(), nil
	}}, load()
}
