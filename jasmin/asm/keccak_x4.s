/* Generated from jasmin/keccak_x4.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_keccak_x4
	.type	hg_avx2_keccak_x4, %function
hg_avx2_keccak_x4:
	movq	%rsp, %r10
	leaq	-1600(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vbroadcasti128	(%rsi), %ymm0
	vinserti128	$1, 400(%rsi), %ymm0, %ymm0
	vbroadcasti128	200(%rsi), %ymm1
	vinserti128	$1, 600(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rsp)
	vmovdqu	%ymm0, 32(%rsp)
	vbroadcasti128	16(%rsi), %ymm2
	vinserti128	$1, 416(%rsi), %ymm2, %ymm2
	vbroadcasti128	216(%rsi), %ymm0
	vinserti128	$1, 616(%rsi), %ymm0, %ymm0
	vpunpcklqdq	%ymm0, %ymm2, %ymm1
	vpunpckhqdq	%ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 64(%rsp)
	vmovdqu	%ymm0, 96(%rsp)
	vbroadcasti128	32(%rsi), %ymm0
	vinserti128	$1, 432(%rsi), %ymm0, %ymm0
	vbroadcasti128	232(%rsi), %ymm1
	vinserti128	$1, 632(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm0, 160(%rsp)
	vbroadcasti128	48(%rsi), %ymm0
	vinserti128	$1, 448(%rsi), %ymm0, %ymm0
	vbroadcasti128	248(%rsi), %ymm1
	vinserti128	$1, 648(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm0, 224(%rsp)
	vbroadcasti128	64(%rsi), %ymm0
	vinserti128	$1, 464(%rsi), %ymm0, %ymm0
	vbroadcasti128	264(%rsi), %ymm1
	vinserti128	$1, 664(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm0, 288(%rsp)
	vbroadcasti128	80(%rsi), %ymm0
	vinserti128	$1, 480(%rsi), %ymm0, %ymm0
	vbroadcasti128	280(%rsi), %ymm1
	vinserti128	$1, 680(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm0, 352(%rsp)
	vbroadcasti128	96(%rsi), %ymm0
	vinserti128	$1, 496(%rsi), %ymm0, %ymm0
	vbroadcasti128	296(%rsi), %ymm1
	vinserti128	$1, 696(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm0, 416(%rsp)
	vbroadcasti128	112(%rsi), %ymm0
	vinserti128	$1, 512(%rsi), %ymm0, %ymm0
	vbroadcasti128	312(%rsi), %ymm1
	vinserti128	$1, 712(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm0, 480(%rsp)
	vbroadcasti128	128(%rsi), %ymm0
	vinserti128	$1, 528(%rsi), %ymm0, %ymm0
	vbroadcasti128	328(%rsi), %ymm1
	vinserti128	$1, 728(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm0, 544(%rsp)
	vbroadcasti128	144(%rsi), %ymm0
	vinserti128	$1, 544(%rsi), %ymm0, %ymm0
	vbroadcasti128	344(%rsi), %ymm1
	vinserti128	$1, 744(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm0, 608(%rsp)
	vbroadcasti128	160(%rsi), %ymm0
	vinserti128	$1, 560(%rsi), %ymm0, %ymm0
	vbroadcasti128	360(%rsi), %ymm1
	vinserti128	$1, 760(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm0, 672(%rsp)
	vbroadcasti128	176(%rsi), %ymm0
	vinserti128	$1, 576(%rsi), %ymm0, %ymm0
	vbroadcasti128	376(%rsi), %ymm1
	vinserti128	$1, 776(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm0, 736(%rsp)
	vbroadcasti128	184(%rsi), %ymm0
	vinserti128	$1, 584(%rsi), %ymm0, %ymm0
	vbroadcasti128	384(%rsi), %ymm1
	vinserti128	$1, 784(%rsi), %ymm1, %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm0, 768(%rsp)
	movq	$0, %rax
Lhg_avx2_keccak_x4$1:
	vmovdqu	(%rsp), %ymm0
	vmovdqu	32(%rsp), %ymm1
	vmovdqu	64(%rsp), %ymm2
	vmovdqu	96(%rsp), %ymm3
	vmovdqu	128(%rsp), %ymm4
	vpxor	160(%rsp), %ymm0, %ymm0
	vpxor	192(%rsp), %ymm1, %ymm1
	vpxor	224(%rsp), %ymm2, %ymm2
	vpxor	256(%rsp), %ymm3, %ymm3
	vpxor	288(%rsp), %ymm4, %ymm4
	vpxor	320(%rsp), %ymm0, %ymm0
	vpxor	352(%rsp), %ymm1, %ymm1
	vpxor	384(%rsp), %ymm2, %ymm2
	vpxor	416(%rsp), %ymm3, %ymm3
	vpxor	448(%rsp), %ymm4, %ymm4
	vpxor	480(%rsp), %ymm0, %ymm0
	vpxor	512(%rsp), %ymm1, %ymm1
	vpxor	544(%rsp), %ymm2, %ymm5
	vpxor	576(%rsp), %ymm3, %ymm6
	vpxor	608(%rsp), %ymm4, %ymm7
	vpxor	640(%rsp), %ymm0, %ymm4
	vpxor	672(%rsp), %ymm1, %ymm2
	vpxor	704(%rsp), %ymm5, %ymm3
	vpxor	736(%rsp), %ymm6, %ymm5
	vpxor	768(%rsp), %ymm7, %ymm6
	vpsrlq	$63, %ymm2, %ymm0
	vpsllq	$1, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm0
	vpxor	%ymm6, %ymm0, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpsllq	$1, %ymm3, %ymm7
	vpxor	%ymm1, %ymm7, %ymm1
	vpxor	%ymm4, %ymm1, %ymm1
	vpsrlq	$63, %ymm5, %ymm7
	vpsllq	$1, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	%ymm2, %ymm7, %ymm2
	vpsrlq	$63, %ymm6, %ymm7
	vpsllq	$1, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	%ymm3, %ymm6, %ymm3
	vpsrlq	$63, %ymm4, %ymm7
	vpsllq	$1, %ymm4, %ymm8
	vpxor	%ymm7, %ymm8, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpxor	(%rsp), %ymm0, %ymm5
	vpxor	192(%rsp), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	384(%rsp), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	576(%rsp), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	768(%rsp), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	leaq	glob_data + 64(%rip), %rcx
	vpbroadcastq	(%rcx,%rax,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, 800(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 832(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 864(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 896(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 928(%rsp)
	vpxor	96(%rsp), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	288(%rsp), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	320(%rsp), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	512(%rsp), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	704(%rsp), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 960(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 992(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 1024(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 1056(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 1088(%rsp)
	vpxor	32(%rsp), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpsllq	$1, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	224(%rsp), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	416(%rsp), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	608(%rsp), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm8
	vpxor	640(%rsp), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 1120(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 1152(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 1184(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 1216(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 1248(%rsp)
	vpxor	128(%rsp), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	160(%rsp), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	352(%rsp), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	544(%rsp), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	736(%rsp), %ymm3, %ymm9
	vpshufb	glob_data + 0(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 1280(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 1312(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 1344(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 1376(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 1408(%rsp)
	vpxor	64(%rsp), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpxor	%ymm7, %ymm8, %ymm2
	vpxor	256(%rsp), %ymm3, %ymm3
	vpsrlq	$9, %ymm3, %ymm7
	vpsllq	$55, %ymm3, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	448(%rsp), %ymm4, %ymm3
	vpsrlq	$25, %ymm3, %ymm7
	vpsllq	$39, %ymm3, %ymm8
	vpxor	%ymm7, %ymm8, %ymm3
	vpxor	480(%rsp), %ymm0, %ymm4
	vpsrlq	$23, %ymm4, %ymm0
	vpsllq	$41, %ymm4, %ymm7
	vpxor	%ymm0, %ymm7, %ymm0
	vpxor	672(%rsp), %ymm1, %ymm4
	vpsrlq	$62, %ymm4, %ymm1
	vpsllq	$2, %ymm4, %ymm7
	vpxor	%ymm1, %ymm7, %ymm1
	vpandn	%ymm3, %ymm6, %ymm4
	vpxor	%ymm2, %ymm4, %ymm4
	vmovdqu	%ymm4, 1440(%rsp)
	vpandn	%ymm0, %ymm3, %ymm4
	vpxor	%ymm6, %ymm4, %ymm4
	vmovdqu	%ymm4, 1472(%rsp)
	vpandn	%ymm1, %ymm0, %ymm4
	vpxor	%ymm3, %ymm4, %ymm3
	vmovdqu	%ymm3, 1504(%rsp)
	vpandn	%ymm2, %ymm1, %ymm3
	vpxor	%ymm0, %ymm3, %ymm3
	vmovdqu	%ymm3, 1536(%rsp)
	vpandn	%ymm6, %ymm2, %ymm2
	vpxor	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	800(%rsp), %ymm0
	vmovdqu	832(%rsp), %ymm1
	vmovdqu	864(%rsp), %ymm2
	vmovdqu	896(%rsp), %ymm3
	vmovdqu	928(%rsp), %ymm4
	vpxor	960(%rsp), %ymm0, %ymm0
	vpxor	992(%rsp), %ymm1, %ymm1
	vpxor	1024(%rsp), %ymm2, %ymm2
	vpxor	1056(%rsp), %ymm3, %ymm3
	vpxor	1088(%rsp), %ymm4, %ymm4
	vpxor	1120(%rsp), %ymm0, %ymm0
	vpxor	1152(%rsp), %ymm1, %ymm1
	vpxor	1184(%rsp), %ymm2, %ymm2
	vpxor	1216(%rsp), %ymm3, %ymm3
	vpxor	1248(%rsp), %ymm4, %ymm4
	vpxor	1280(%rsp), %ymm0, %ymm0
	vpxor	1312(%rsp), %ymm1, %ymm1
	vpxor	1344(%rsp), %ymm2, %ymm5
	vpxor	1376(%rsp), %ymm3, %ymm6
	vpxor	1408(%rsp), %ymm4, %ymm7
	vpxor	1440(%rsp), %ymm0, %ymm4
	vpxor	1472(%rsp), %ymm1, %ymm2
	vpxor	1504(%rsp), %ymm5, %ymm3
	vpxor	1536(%rsp), %ymm6, %ymm5
	vpxor	1568(%rsp), %ymm7, %ymm6
	vpsrlq	$63, %ymm2, %ymm0
	vpsllq	$1, %ymm2, %ymm1
	vpxor	%ymm0, %ymm1, %ymm0
	vpxor	%ymm6, %ymm0, %ymm0
	vpsrlq	$63, %ymm3, %ymm1
	vpsllq	$1, %ymm3, %ymm7
	vpxor	%ymm1, %ymm7, %ymm1
	vpxor	%ymm4, %ymm1, %ymm1
	vpsrlq	$63, %ymm5, %ymm7
	vpsllq	$1, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm7
	vpxor	%ymm2, %ymm7, %ymm2
	vpsrlq	$63, %ymm6, %ymm7
	vpsllq	$1, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	%ymm3, %ymm6, %ymm3
	vpsrlq	$63, %ymm4, %ymm7
	vpsllq	$1, %ymm4, %ymm8
	vpxor	%ymm7, %ymm8, %ymm4
	vpxor	%ymm5, %ymm4, %ymm4
	vpxor	800(%rsp), %ymm0, %ymm5
	vpxor	992(%rsp), %ymm1, %ymm6
	vpsrlq	$20, %ymm6, %ymm7
	vpsllq	$44, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	1184(%rsp), %ymm2, %ymm7
	vpsrlq	$21, %ymm7, %ymm8
	vpsllq	$43, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	1376(%rsp), %ymm3, %ymm8
	vpsrlq	$43, %ymm8, %ymm9
	vpsllq	$21, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	1568(%rsp), %ymm4, %ymm9
	vpsrlq	$50, %ymm9, %ymm10
	vpsllq	$14, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	leaq	glob_data + 64(%rip), %rcx
	vpbroadcastq	8(%rcx,%rax,8), %ymm11
	vpxor	%ymm11, %ymm10, %ymm10
	vmovdqu	%ymm10, (%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 32(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 64(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 96(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 128(%rsp)
	vpxor	896(%rsp), %ymm3, %ymm5
	vpsrlq	$36, %ymm5, %ymm7
	vpsllq	$28, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	1088(%rsp), %ymm4, %ymm6
	vpsrlq	$44, %ymm6, %ymm7
	vpsllq	$20, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	1120(%rsp), %ymm0, %ymm7
	vpsrlq	$61, %ymm7, %ymm8
	vpsllq	$3, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	1312(%rsp), %ymm1, %ymm8
	vpsrlq	$19, %ymm8, %ymm9
	vpsllq	$45, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	1504(%rsp), %ymm2, %ymm9
	vpsrlq	$3, %ymm9, %ymm10
	vpsllq	$61, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 160(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 192(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 224(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 256(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 288(%rsp)
	vpxor	832(%rsp), %ymm1, %ymm5
	vpsrlq	$63, %ymm5, %ymm7
	vpsllq	$1, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	1024(%rsp), %ymm2, %ymm6
	vpsrlq	$58, %ymm6, %ymm7
	vpsllq	$6, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	1216(%rsp), %ymm3, %ymm7
	vpsrlq	$39, %ymm7, %ymm8
	vpsllq	$25, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	1408(%rsp), %ymm4, %ymm8
	vpshufb	glob_data + 32(%rip), %ymm8, %ymm8
	vpxor	1440(%rsp), %ymm0, %ymm9
	vpsrlq	$46, %ymm9, %ymm10
	vpsllq	$18, %ymm9, %ymm9
	vpxor	%ymm10, %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 320(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 352(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 384(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 416(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 448(%rsp)
	vpxor	928(%rsp), %ymm4, %ymm5
	vpsrlq	$37, %ymm5, %ymm7
	vpsllq	$27, %ymm5, %ymm8
	vpxor	%ymm7, %ymm8, %ymm5
	vpxor	960(%rsp), %ymm0, %ymm6
	vpsrlq	$28, %ymm6, %ymm7
	vpsllq	$36, %ymm6, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	1152(%rsp), %ymm1, %ymm7
	vpsrlq	$54, %ymm7, %ymm8
	vpsllq	$10, %ymm7, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vpxor	1344(%rsp), %ymm2, %ymm8
	vpsrlq	$49, %ymm8, %ymm9
	vpsllq	$15, %ymm8, %ymm8
	vpxor	%ymm9, %ymm8, %ymm8
	vpxor	1536(%rsp), %ymm3, %ymm9
	vpshufb	glob_data + 0(%rip), %ymm9, %ymm9
	vpandn	%ymm7, %ymm6, %ymm10
	vpxor	%ymm5, %ymm10, %ymm10
	vmovdqu	%ymm10, 480(%rsp)
	vpandn	%ymm8, %ymm7, %ymm10
	vpxor	%ymm6, %ymm10, %ymm10
	vmovdqu	%ymm10, 512(%rsp)
	vpandn	%ymm9, %ymm8, %ymm10
	vpxor	%ymm7, %ymm10, %ymm7
	vmovdqu	%ymm7, 544(%rsp)
	vpandn	%ymm5, %ymm9, %ymm7
	vpxor	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 576(%rsp)
	vpandn	%ymm6, %ymm5, %ymm5
	vpxor	%ymm9, %ymm5, %ymm5
	vmovdqu	%ymm5, 608(%rsp)
	vpxor	864(%rsp), %ymm2, %ymm2
	vpsrlq	$2, %ymm2, %ymm7
	vpsllq	$62, %ymm2, %ymm8
	vpxor	%ymm7, %ymm8, %ymm2
	vpxor	1056(%rsp), %ymm3, %ymm3
	vpsrlq	$9, %ymm3, %ymm7
	vpsllq	$55, %ymm3, %ymm8
	vpxor	%ymm7, %ymm8, %ymm6
	vpxor	1248(%rsp), %ymm4, %ymm3
	vpsrlq	$25, %ymm3, %ymm7
	vpsllq	$39, %ymm3, %ymm8
	vpxor	%ymm7, %ymm8, %ymm3
	vpxor	1280(%rsp), %ymm0, %ymm4
	vpsrlq	$23, %ymm4, %ymm0
	vpsllq	$41, %ymm4, %ymm7
	vpxor	%ymm0, %ymm7, %ymm0
	vpxor	1472(%rsp), %ymm1, %ymm4
	vpsrlq	$62, %ymm4, %ymm1
	vpsllq	$2, %ymm4, %ymm7
	vpxor	%ymm1, %ymm7, %ymm1
	vpandn	%ymm3, %ymm6, %ymm4
	vpxor	%ymm2, %ymm4, %ymm4
	vmovdqu	%ymm4, 640(%rsp)
	vpandn	%ymm0, %ymm3, %ymm4
	vpxor	%ymm6, %ymm4, %ymm4
	vmovdqu	%ymm4, 672(%rsp)
	vpandn	%ymm1, %ymm0, %ymm4
	vpxor	%ymm3, %ymm4, %ymm3
	vmovdqu	%ymm3, 704(%rsp)
	vpandn	%ymm2, %ymm1, %ymm3
	vpxor	%ymm0, %ymm3, %ymm3
	vmovdqu	%ymm3, 736(%rsp)
	vpandn	%ymm6, %ymm2, %ymm2
	vpxor	%ymm1, %ymm2, %ymm2
	vmovdqu	%ymm2, 768(%rsp)
	addq	$2, %rax
	cmpq	$22, %rax
	jbe 	Lhg_avx2_keccak_x4$1
	vmovdqu	(%rsp), %ymm0
	vmovdqu	32(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, (%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 400(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 200(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 600(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	96(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 16(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 416(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 216(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 616(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	160(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 32(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 432(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 232(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 632(%rdi)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	224(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 48(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 448(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 248(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 648(%rdi)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	288(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 64(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 464(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 264(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 664(%rdi)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	352(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 80(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 480(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 280(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 680(%rdi)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	416(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 96(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 496(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 296(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 696(%rdi)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	480(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 112(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 512(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 312(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 712(%rdi)
	vmovdqu	512(%rsp), %ymm0
	vmovdqu	544(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 128(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 528(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 328(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 728(%rdi)
	vmovdqu	576(%rsp), %ymm0
	vmovdqu	608(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 144(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 544(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 344(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 744(%rdi)
	vmovdqu	640(%rsp), %ymm0
	vmovdqu	672(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 160(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 560(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 360(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 760(%rdi)
	vmovdqu	704(%rsp), %ymm0
	vmovdqu	736(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 176(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 576(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 376(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 776(%rdi)
	vmovdqu	736(%rsp), %ymm0
	vmovdqu	768(%rsp), %ymm1
	vpunpcklqdq	%ymm1, %ymm0, %ymm2
	vpunpckhqdq	%ymm1, %ymm0, %ymm0
	vextracti128	$0, %ymm2, %xmm1
	vmovdqu	%xmm1, 184(%rdi)
	vextracti128	$1, %ymm2, %xmm1
	vmovdqu	%xmm1, 584(%rdi)
	vextracti128	$0, %ymm0, %xmm1
	vmovdqu	%xmm1, 384(%rdi)
	vextracti128	$1, %ymm0, %xmm1
	vmovdqu	%xmm1, 784(%rdi)
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$1600, %rsp
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$ROTATE56:
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
	.byte	  1,   2,   3,   4,   5,   6,   7,   0,   9,  10,  11,  12,  13,  14,  15,   8
G$ROTATE8:
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
	.byte	  7,   0,   1,   2,   3,   4,   5,   6,  15,   8,   9,  10,  11,  12,  13,  14
G$KECCAK_RC:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0, 130, 128,   0,   0,   0,   0,   0,   0
	.byte	138, 128,   0,   0,   0,   0,   0, 128,   0, 128,   0, 128,   0,   0,   0, 128
	.byte	139, 128,   0,   0,   0,   0,   0,   0,   1,   0,   0, 128,   0,   0,   0,   0
	.byte	129, 128,   0, 128,   0,   0,   0, 128,   9, 128,   0,   0,   0,   0,   0, 128
	.byte	138,   0,   0,   0,   0,   0,   0,   0, 136,   0,   0,   0,   0,   0,   0,   0
	.byte	  9, 128,   0, 128,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0,   0
	.byte	139, 128,   0, 128,   0,   0,   0,   0, 139,   0,   0,   0,   0,   0,   0, 128
	.byte	137, 128,   0,   0,   0,   0,   0, 128,   3, 128,   0,   0,   0,   0,   0, 128
	.byte	  2, 128,   0,   0,   0,   0,   0, 128, 128,   0,   0,   0,   0,   0,   0, 128
	.byte	 10, 128,   0,   0,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0, 128
	.byte	129, 128,   0, 128,   0,   0,   0, 128, 128, 128,   0,   0,   0,   0,   0, 128
	.byte	  1,   0,   0, 128,   0,   0,   0,   0,   8, 128,   0, 128,   0,   0,   0, 128
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
