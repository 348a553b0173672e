package controlplane

import (
	"context"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"os"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Context is the name of the one context in every kubeconfig.
const Context = "test"

// Identity is one user's way in.
type Identity struct {
	Name       string // as in Request.User
	Config     *rest.Config
	Kubeconfig string // path; the file names no other file
}

// Admin returns a user who may do anything. A name of its own sets a run's
// requests apart in the audit log.
func (cp *ControlPlane) Admin(name string) (Identity, error) {
	return cp.certified(pkix.Name{CommonName: name, Organization: []string{"system:masters"}})
}

// User returns a user who has these rights in every namespace. Without rules,
// bind roles to the name yourself.
func (cp *ControlPlane) User(ctx context.Context, name string, rules ...rbacv1.PolicyRule) (Identity, error) {
	if len(rules) > 0 {
		if err := cp.grant(ctx, name, rules); err != nil {
			return Identity{}, fmt.Errorf("grant rights to %s: %w", name, err)
		}
	}
	return cp.certified(pkix.Name{CommonName: name})
}

// ServiceAccount logs in as a service account, creating it and its namespace
// if they are missing. It grants nothing.
func (cp *ControlPlane) ServiceAccount(ctx context.Context, namespace, name string) (Identity, error) {
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	for _, o := range []client.Object{&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}, account} {
		if err := cp.Client.Create(ctx, o); client.IgnoreAlreadyExists(err) != nil {
			return Identity{}, err
		}
	}
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(24 * 3600))}}
	if err := cp.Client.SubResource("token").Create(ctx, account, request); err != nil {
		return Identity{}, fmt.Errorf("get a token for %s/%s: %w", namespace, name, err)
	}
	return cp.identity("system:serviceaccount:"+namespace+":"+name, &clientcmdapi.AuthInfo{Token: request.Status.Token})
}

func (cp *ControlPlane) grant(ctx context.Context, user string, rules []rbacv1.PolicyRule) error {
	// The authorizer learns of roles by watching. A right to a resource that
	// does not exist shows when it has seen this one.
	marker := fmt.Sprintf("granted-%d", time.Now().UnixNano())
	role := &rbacv1.ClusterRole{
		ObjectMeta: metav1.ObjectMeta{Name: user + "-" + marker},
		Rules:      append([]rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{marker}, Verbs: []string{"get"}}}, rules...),
	}
	binding := &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: role.Name},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: user}},
	}
	for _, o := range []client.Object{role, binding} {
		if err := cp.Client.Create(ctx, o); err != nil {
			return err
		}
	}
	return wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User:               user,
			ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "get", Resource: marker},
		}}
		err := cp.Client.Create(ctx, review)
		return review.Status.Allowed, err
	})
}

func (cp *ControlPlane) certified(subject pkix.Name) (Identity, error) {
	certificate, err := cp.authority.sign(subject, x509.ExtKeyUsageClientAuth)
	if err != nil {
		return Identity{}, err
	}
	return cp.identity(subject.CommonName, &clientcmdapi.AuthInfo{ClientCertificateData: certificate, ClientKeyData: cp.authority.keyPEM})
}

func (cp *ControlPlane) identity(name string, auth *clientcmdapi.AuthInfo) (Identity, error) {
	kubeconfig := clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{Context: {Server: cp.Config.Host, CertificateAuthorityData: cp.authority.caPEM}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: auth},
		Contexts:       map[string]*clientcmdapi.Context{Context: {Cluster: Context, AuthInfo: name}},
		CurrentContext: Context,
	}
	file, err := os.CreateTemp(cp.Dir, "*.kubeconfig")
	if err != nil {
		return Identity{}, err
	}
	defer file.Close()
	if err := clientcmd.WriteToFile(kubeconfig, file.Name()); err != nil {
		return Identity{}, err
	}
	config, err := clientcmd.NewDefaultClientConfig(kubeconfig, nil).ClientConfig()
	if err != nil {
		return Identity{}, err
	}
	config.QPS = -1
	config.WarningHandler = rest.NoWarnings{}
	return Identity{Name: name, Config: config, Kubeconfig: file.Name()}, nil
}
