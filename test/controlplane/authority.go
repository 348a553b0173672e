package controlplane

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// authority is one control plane's CA. Everything it signs shares its one
// throwaway key.
type authority struct {
	key                          *ecdsa.PrivateKey
	ca                           *x509.Certificate
	keyPEM, caPEM                []byte
	keyFile, caFile, servingFile string
}

func newAuthority(dir string) (a *authority, err error) {
	a = &authority{
		keyFile:     filepath.Join(dir, "tls.key"),
		servingFile: filepath.Join(dir, "tls.crt"),
		caFile:      filepath.Join(dir, "ca.crt"),
	}
	if a.key, err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader); err != nil {
		return nil, err
	}
	if a.keyPEM, err = keyutil.MarshalPrivateKeyToPEM(a.key); err != nil {
		return nil, err
	}
	config := cert.Config{CommonName: filepath.Base(dir), NotBefore: time.Now().Add(-24 * time.Hour)}
	if a.ca, err = cert.NewSelfSignedCACert(config, a.key); err != nil {
		return nil, err
	}
	if a.caPEM, err = cert.EncodeCertificates(a.ca); err != nil {
		return nil, err
	}
	serving, err := a.sign(pkix.Name{CommonName: "localhost"}, x509.ExtKeyUsageServerAuth)
	if err != nil {
		return nil, err
	}
	return a, errors.Join(
		os.WriteFile(a.keyFile, a.keyPEM, 0o600),
		os.WriteFile(a.caFile, a.caPEM, 0o600),
		os.WriteFile(a.servingFile, serving, 0o600))
}

func (a *authority) sign(subject pkix.Name, usage x509.ExtKeyUsage) ([]byte, error) {
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		Subject:     subject,
		NotBefore:   a.ca.NotBefore,
		NotAfter:    a.ca.NotAfter,
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{usage},
		DNSNames:    []string{"localhost"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}, a.ca, a.key.Public(), a.key)
	if err != nil {
		return nil, err
	}
	return cert.EncodeCertificates(&x509.Certificate{Raw: der})
}

// ServingCertificate returns files with which a webhook or proxy on loopback
// can serve TLS. Config.CAData vouches for them.
func (cp *ControlPlane) ServingCertificate() (certFile, keyFile string) {
	return cp.authority.servingFile, cp.authority.keyFile
}
