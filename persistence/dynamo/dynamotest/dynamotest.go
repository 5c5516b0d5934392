// Package dynamotest gives a test a table in DynamoDB Local, made from
// template.yaml so that the tests and the stack cannot drift apart. It serves
// this module's own tests, and may change with them.
package dynamotest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"go.yaml.in/yaml/v3"
)

// NewTable creates an empty table for the length of the test, and returns its
// name. It skips the test unless AWS_ENDPOINT_URL_DYNAMODB is a loopback address.
// It puts made-up credentials in the environment, for the store and for child
// processes, so the test cannot be a parallel one.
func NewTable(t testing.TB) string {
	t.Helper()
	if !isLoopback(os.Getenv("AWS_ENDPOINT_URL_DYNAMODB")) {
		t.Skip("needs DynamoDB Local at a loopback address in AWS_ENDPOINT_URL_DYNAMODB; .ci/run starts one")
	}
	environment := map[string]string{
		"AWS_ACCESS_KEY_ID":                   "local",
		"AWS_SECRET_ACCESS_KEY":               "local",
		"AWS_SESSION_TOKEN":                   "",
		"AWS_REGION":                          "us-east-1",
		"AWS_EC2_METADATA_DISABLED":           "true",
		"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS": "false",
		"AWS_PROFILE":                         "",
		"AWS_CONFIG_FILE":                     os.DevNull,
		"AWS_SHARED_CREDENTIALS_FILE":         os.DevNull,
	}
	for name, value := range environment {
		t.Setenv(name, value)
	}
	settings, err := config.LoadDefaultConfig(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	table, err := tableInTemplate()
	if err != nil {
		t.Fatal(err)
	}
	table.TableName = new("test-" + rand.Text())
	client := dynamodb.NewFromConfig(settings)
	if _, err := client.CreateTable(t.Context(), table); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		ctx := context.WithoutCancel(t.Context())
		if _, err := client.DeleteTable(ctx, &dynamodb.DeleteTableInput{TableName: table.TableName}); err != nil {
			t.Error(err)
		}
	})
	return *table.TableName
}

func isLoopback(endpoint string) bool {
	address, err := url.Parse(endpoint)
	return err == nil && (address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback())
}

// tableInTemplate relies on CloudFormation and the DynamoDB API naming a table's properties alike.
func tableInTemplate() (*dynamodb.CreateTableInput, error) {
	text, err := readTemplate()
	if err != nil {
		return nil, err
	}
	var template struct {
		Resources map[string]map[string]any `yaml:"Resources"`
	}
	if err := yaml.Unmarshal(text, &template); err != nil {
		return nil, err
	}
	properties, err := json.Marshal(template.Resources["Table"]["Properties"])
	if err != nil {
		return nil, err
	}
	var table dynamodb.CreateTableInput
	err = json.Unmarshal(properties, &table)
	return &table, err
}

// readTemplate looks upwards from the test's package.
func readTemplate() ([]byte, error) {
	folder, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for {
		text, err := os.ReadFile(filepath.Join(folder, "template.yaml"))
		parent := filepath.Dir(folder)
		if !errors.Is(err, fs.ErrNotExist) || parent == folder {
			return text, err
		}
		folder = parent
	}
}
