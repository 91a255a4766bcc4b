# long sum(const long *values, unsigned long count)
# Change the 8 below to 4096, or `ld` to `c.ldsp`, and verify it again.
	.attribute arch, "rv64gc"
	.text
	.globl	sum
sum:
	li	a2, 0
	beqz	a1, 2f
1:	ld	a3, 0(a0)
	addi	a0, a0, 8
	addi	a1, a1, -1
	add	a2, a2, a3
	bnez	a1, 1b
2:	mv	a0, a2
	ret
