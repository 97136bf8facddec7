// Bouncy Castle's side of test_bouncy_castle.py. It answers each line of standard input with one.
// Tabs separate the words:
//
//     verify FAMILY PUBLIC_KEY MESSAGE SIGNATURE    prints true or false
//     sign FAMILY PRIVATE_KEY MESSAGE SIGNATURE     with a key in PKCS#8
//     make FAMILY PUBLIC_KEY MESSAGE SIGNATURE SET...    makes a key, and signs with it
//
// Keys are files of PEM when they are read, and of DER when they are written.

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import org.bouncycastle.jcajce.spec.LMSHSSKeyGenParameterSpec;
import org.bouncycastle.jcajce.spec.LMSKeyGenParameterSpec;
import org.bouncycastle.jcajce.spec.SLHDSAParameterSpec;
import org.bouncycastle.jcajce.spec.XMSSMTParameterSpec;
import org.bouncycastle.jcajce.spec.XMSSParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.util.io.pem.PemReader;

public class Peer {
    static final Provider BC = new BouncyCastleProvider();

    static byte[] pem(Path path) throws Exception {
        try (PemReader reader = new PemReader(Files.newBufferedReader(path))) {
            return reader.readPemObject().getContent();
        }
    }

    static AlgorithmParameterSpec parameters(String family, String[] set) {
        return switch (family) {
            case "SLH-DSA" -> SLHDSAParameterSpec.fromName(set[0]);
            case "XMSS" -> new XMSSParameterSpec(Integer.parseInt(set[0]), set[1]);
            case "XMSSMT" ->
                new XMSSMTParameterSpec(Integer.parseInt(set[0]), Integer.parseInt(set[1]), set[2]);
            default -> new LMSHSSKeyGenParameterSpec(Arrays.stream(set)
                .map(level -> level.split("/"))
                .map(types -> LMSKeyGenParameterSpec.fromNames(types[0], types[1]))
                .toArray(LMSKeyGenParameterSpec[]::new));
        };
    }

    static boolean answer(String[] words) throws Exception {
        String family = words[1];
        Path key = Path.of(words[2]);
        byte[] message = Files.readAllBytes(Path.of(words[3]));
        Path signature = Path.of(words[4]);
        KeyFactory keys = KeyFactory.getInstance(family, BC);
        Signature scheme = Signature.getInstance(family, BC);
        if (words[0].equals("verify")) {
            scheme.initVerify(keys.generatePublic(new X509EncodedKeySpec(pem(key))));
            scheme.update(message);
            return scheme.verify(Files.readAllBytes(signature));
        }
        PrivateKey signer;
        if (words[0].equals("sign")) {
            signer = keys.generatePrivate(new PKCS8EncodedKeySpec(pem(key)));
        } else {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(family, BC);
            generator.initialize(parameters(family, Arrays.copyOfRange(words, 5, words.length)));
            KeyPair pair = generator.generateKeyPair();
            Files.write(key, pair.getPublic().getEncoded());
            signer = pair.getPrivate();
        }
        scheme.initSign(signer);
        scheme.update(message);
        Files.write(signature, scheme.sign());
        return true;
    }

    public static void main(String[] arguments) throws Exception {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            try {
                System.out.println(answer(line.split("\t")));
            } catch (Exception failure) {
                System.out.println(failure.toString().replace('\n', ' '));
            }
        }
    }
}
