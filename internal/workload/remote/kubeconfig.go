package remote

import (
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/teardown/teardown/internal/workload"
)

// The parser's own errors quote their input.
var errNotAKubeconfig = errors.New("holds no usable kubeconfig")

// parseUntrusted reads a kubeconfig that anyone who can write a Secret may have chosen.
func parseUntrusted(data []byte) (*rest.Config, error) {
	kubeconfig, err := clientcmd.Load(data)
	if err != nil {
		return nil, errNotAKubeconfig
	}
	// Validation already opens the files that a kubeconfig names, so this comes first.
	if field := localReference(kubeconfig); field != "" {
		return nil, workload.Refuse("sets %s, and a kubeconfig from a Secret may not run programs or name files; "+
			"pass one that you trust with --guest-kubeconfig", field)
	}
	config, err := restConfig(kubeconfig)
	if err != nil {
		return nil, errNotAKubeconfig
	}
	return config, nil
}

func localReference(kubeconfig *clientcmdapi.Config) string {
	for _, cluster := range kubeconfig.Clusters {
		if cluster.CertificateAuthority != "" {
			return "certificate-authority"
		}
	}
	for _, user := range kubeconfig.AuthInfos {
		switch {
		case user.Exec != nil:
			return "exec"
		case user.AuthProvider != nil:
			return "auth-provider"
		case user.TokenFile != "":
			return "tokenFile"
		case user.ClientCertificate != "":
			return "client-certificate"
		case user.ClientKey != "":
			return "client-key"
		}
	}
	return ""
}

// restConfig has no defaults: an empty kubeconfig must not mean localhost or the Pod's own cluster.
func restConfig(kubeconfig *clientcmdapi.Config) (*rest.Config, error) {
	config, err := clientcmd.NewNonInteractiveClientConfig(*kubeconfig, "", &clientcmd.ConfigOverrides{}, nil).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, fmt.Errorf("%w: it has no current context with a server", errNotAKubeconfig)
	}
	return config, err
}

// authorities returns the certificates that a config verifies its server against.
func authorities(config *rest.Config) sets.Set[string] {
	all := sets.New[string]()
	if config.Insecure || strings.HasPrefix(config.Host, "http://") {
		return all
	}
	for block, more := pem.Decode(config.CAData); block != nil; block, more = pem.Decode(more) {
		all.Insert(string(block.Bytes))
	}
	return all
}

func loadFile(path string) (*rest.Config, error) {
	kubeconfig, err := clientcmd.LoadFromFile(path)
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, unread.Err
	}
	if err != nil {
		return nil, errNotAKubeconfig
	}
	if err := clientcmd.ResolveLocalPaths(kubeconfig); err != nil {
		return nil, err
	}
	config, err := restConfig(kubeconfig)
	if err != nil {
		return nil, err
	}
	return config, rest.LoadTLSFiles(config)
}
